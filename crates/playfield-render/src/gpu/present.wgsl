// Enlarges the view to the viewport, as the CPU renderer's `present` does, through `effect`.

struct Presented {
    viewport: vec4i,
    seconds: f32,
}

@group(0) @binding(0) var view: texture_2d<f32>;
@group(0) @binding(1) var<uniform> presented: Presented;

// Set for a window that encodes what it is given as sRGB, which the view already is.
override decodes: bool;

// The pixel of the viewport that is being drawn.
var<private> playfield_at: vec2i;

fn view_size() -> vec2f {
    return vec2f(textureDimensions(view));
}

fn seconds() -> f32 {
    return presented.seconds;
}

fn picture(at: vec2f) -> vec4f {
    return texel(vec2i(floor(at)));
}

fn texel(at: vec2i) -> vec4f {
    return textureLoad(view, clamp(at, vec2i(0), vec2i(textureDimensions(view)) - 1), 0);
}

// What that pixel covers of the view, mixed by area. It is worked out in integers, to be exact.
fn playfield_covered() -> vec4f {
    let size = vec2i(textureDimensions(view));
    let port = presented.viewport.zw;
    let first = playfield_at * size / port;
    let beyond = max((playfield_at + 1) * size - (first + 1) * port, vec2i(0)) * 256 / size;
    let upper = playfield_mix(texel(first), texel(first + vec2i(1, 0)), beyond.x);
    let lower = playfield_mix(texel(first + vec2i(0, 1)), texel(first + 1), beyond.x);
    return playfield_mix(upper, lower, beyond.y);
}

fn playfield_mix(first: vec4f, second: vec4f, share: i32) -> vec4f {
    let sum = vec4i(round(first * 255.0)) * (256 - share) + vec4i(round(second * 255.0)) * share;
    return vec4f((sum + 128) / 256) / 255.0;
}

@vertex
fn playfield_corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
fn playfield_pixel(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let port = presented.viewport;
    let at = vec2i(position.xy) - port.xy;
    playfield_at = at;
    let color = effect((vec2f(at) + 0.5) * view_size() / vec2f(port.zw)).rgb;
    let linear = select(pow((color + 0.055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(0.04045));
    let outside = any(vec2u(at) >= vec2u(port.zw));
    return vec4f(select(select(color, linear, decodes), vec3f(0.0), outside), 1.0);
}
