// Draws marks. The arithmetic is that of the CPU renderer, so that the two pick the same texels.

@group(0) @binding(0) var atlas: texture_2d_array<f32>;
// Three texels make a stamp. A texture holds them because WebGL has no storage buffers.
@group(0) @binding(1) var stamps: texture_2d<i32>;
@group(0) @binding(2) var<uniform> view: vec4f;

const STAMPS_A_ROW = 512u;

struct Corner {
    @builtin(position) position: vec4f,
    // The mark's position, and the texel of its first pixel.
    @location(0) @interpolate(flat, either) start: vec4i,
    @location(1) @interpolate(flat, either) steps: vec4i,
    @location(2) @interpolate(flat, either) source: vec4i,
    @location(3) @interpolate(flat, either) tint: vec4f,
    @location(4) @interpolate(flat, either) page: i32,
}

fn halves(both: i32) -> vec2i {
    return vec2i(both & 0xffff, (both >> 16u) & 0xffff);
}

@vertex
fn corner(@builtin(vertex_index) index: u32, @location(0) pos: vec2i, @location(1) stamp: u32) -> Corner {
    let at = vec2u(stamp % STAMPS_A_ROW * 3u, stamp / STAMPS_A_ROW);
    let first = textureLoad(stamps, at, 0);
    let second = textureLoad(stamps, at + vec2u(1u, 0u), 0);
    let pixel = vec2f(pos + halves(first.x) * vec2i(vec2u(index & 1u, index >> 1u)));
    let tint = (vec4u(u32(first.w)) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u);
    return Corner(
        vec4f(pixel / view.xy * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0),
        vec4i(pos, second.xy),
        textureLoad(stamps, at + vec2u(2u, 0u), 0),
        vec4i(halves(first.y), halves(first.z)),
        vec4f(tint),
        second.w,
    );
}

@fragment
fn pixel(mark: Corner) -> @location(0) vec4f {
    let offset = vec2i(mark.position.xy) - mark.start.xy;
    let texel = (mark.start.zw + mark.steps.xy * offset.x + mark.steps.zw * offset.y) >> vec2u(16u);
    if any(vec2u(texel) >= vec2u(mark.source.zw)) {
        return vec4f(0.0);
    }
    return round(textureLoad(atlas, mark.source.xy + texel, mark.page, 0) * mark.tint) / 255.0;
}
