// Enlarges the view to the viewport, as the CPU renderer's `present` does.

@group(0) @binding(0) var view: texture_2d<f32>;
@group(0) @binding(1) var<uniform> viewport: vec4i;

// Set for a window that encodes what it is given as sRGB, which the view already is.
override decodes: bool;

@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn pixel(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let at = vec2i(position.xy) - viewport.xy;
    if any(vec2u(at) >= vec2u(viewport.zw)) {
        return vec4f(0.0, 0.0, 0.0, 1.0);
    }
    let color = textureLoad(view, (2 * at + 1) * vec2i(textureDimensions(view)) / (2 * viewport.zw), 0).rgb;
    let linear = select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045));
    return vec4f(select(color, linear, decodes), 1.0);
}
