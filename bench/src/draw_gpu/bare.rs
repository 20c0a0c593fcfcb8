//! The limit: wgpu with no engine. The processor moves the sprites and uploads 16 bytes of each.

use super::TEXEL;
use crate::bullets::FIELD;
use crate::race::{self, Rival, timed};
use playfield::Rng;
use wgpu::util::DeviceExt;
use wgpu::*;

const SHADER: &str = "
@group(0) @binding(0) var picture: texture_2d<f32>;
struct Corner { @builtin(position) at: vec4f, @location(0) texel: vec2f, @location(1) tint: vec4f }

@vertex
fn corner(@builtin(vertex_index) i: u32, @location(0) at: vec2f, @location(1) frame: u32, @location(2) tint: vec4f) -> Corner {
    let corner = vec2f(vec2u(i & 1u, i >> 1u));
    return Corner(vec4f((at + corner * 16.0 - 8.0) / vec2f(960.0, 540.0), 0.0, 1.0), corner * 15.99 + f32(frame), tint);
}

@fragment
fn pixel(corner: Corner) -> @location(0) vec4f {
    return textureLoad(picture, vec2u(corner.texel), 0) * corner.tint;
}";

fn texture(width: u32, height: u32, usage: TextureUsages) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: None,
        size: Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: TextureFormat::Rgba8Unorm,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

fn pipeline(device: &Device) -> RenderPipeline {
    let module = &device.create_shader_module(ShaderModuleDescriptor {
        label: None,
        source: ShaderSource::Wgsl(SHADER.into()),
    });
    let attributes = &vertex_attr_array![0 => Float32x2, 1 => Uint32, 2 => Unorm8x4];
    let buffers = &[Some(VertexBufferLayout {
        array_stride: 16,
        step_mode: VertexStepMode::Instance,
        attributes,
    })];
    let targets = &[Some(ColorTargetState {
        blend: Some(BlendState::ALPHA_BLENDING),
        ..TextureFormat::Rgba8Unorm.into()
    })];
    device.create_render_pipeline(&RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers,
        },
        primitive: PrimitiveState {
            topology: PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: None,
        multisample: Default::default(),
        fragment: Some(FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets,
        }),
        multiview_mask: None,
        cache: None,
    })
}

pub fn rival(count: usize, waits: bool) -> Rival<'static> {
    let instance = Instance::new(InstanceDescriptor::new_without_display_handle_from_env());
    let options = RequestAdapterOptions {
        power_preference: PowerPreference::HighPerformance,
        ..Default::default()
    };
    let adapter = pollster::block_on(instance.request_adapter(&options)).unwrap();
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
    let target = device.create_texture(&texture(
        FIELD.x as u32,
        FIELD.y as u32,
        TextureUsages::RENDER_ATTACHMENT,
    ));
    let picture = texture(16, 16, TextureUsages::TEXTURE_BINDING);
    let picture =
        device.create_texture_with_data(&queue, &picture, Default::default(), &TEXEL.repeat(256));
    let [target, picture] =
        [target, picture].map(|texture| texture.create_view(&Default::default()));
    let pipeline = pipeline(&device);
    let entries =
        &[BindGroupEntry { binding: 0, resource: BindingResource::TextureView(&picture) }];
    let group = device.create_bind_group(&BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries,
    });
    let usage = BufferUsages::VERTEX | BufferUsages::COPY_DST;
    let buffer = device.create_buffer(&BufferDescriptor {
        label: None,
        size: 16 * count as u64,
        usage,
        mapped_at_creation: false,
    });

    let mut rng = Rng::new(1);
    let mut sprites: Vec<_> =
        (0..count).map(|_| [940.0, 520.0, 4.0, 4.0].map(|most| rng.float(-most..most))).collect();
    let mut instances = vec![[0; 4]; count];
    race::rival("bare wgpu", move || {
        let submit = timed(|| {
            for ([x, y, dx, dy], instance) in sprites.iter_mut().zip(&mut instances) {
                (*x, *y) = (*x + *dx, *y + *dy);
                *dx = if x.abs() > 950.0 { -*dx } else { *dx };
                *dy = if y.abs() > 530.0 { -*dy } else { *dy };
                *instance = [x.to_bits(), y.to_bits(), 0, u32::MAX];
            }
            queue.write_buffer(&buffer, 0, bytemuck::cast_slice(&instances));
            let ops = Operations { load: LoadOp::Clear(Color::BLACK), store: StoreOp::Store };
            let color_attachments = &[Some(RenderPassColorAttachment {
                view: &target,
                depth_slice: None,
                resolve_target: None,
                ops,
            })];
            let mut encoder = device.create_command_encoder(&Default::default());
            let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
                color_attachments,
                ..Default::default()
            });
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(0, &group, &[]);
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..4, 0..count as u32);
            drop(pass);
            queue.submit([encoder.finish()]);
        });
        let wait = timed(|| _ = device.poll(PollType::wait_indefinitely()));
        (if waits { submit + wait } else { submit }, None)
    })
}
