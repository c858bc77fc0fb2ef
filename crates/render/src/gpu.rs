//! Finds a graphics device.

use std::sync::{Arc, Mutex};

use ivyholm_grid::sort_by_number;

/// Why nothing can be drawn.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GpuError {
    /// No driver offers a device that can do what WebGL 2 can.
    #[error(
        "no usable graphics device was found. Install your graphics card's Vulkan or OpenGL driver. On Debian and \
         Ubuntu, `sudo apt install mesa-vulkan-drivers libvulkan1` also works without a card"
    )]
    NoDevice,
    /// The device failed while in use.
    #[error("the graphics device failed: {0}")]
    Failed(String),
}

/// An open graphics device.
#[derive(Clone)]
pub struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    pub(crate) adapter: wgpu::Adapter,
    info: wgpu::AdapterInfo,
    failure: Arc<Mutex<Option<String>>>,
}

impl Gpu {
    /// The back ends on which the app draws on this system, best first.
    pub const NATIVE_BACKENDS: &[wgpu::Backends] = if cfg!(windows) {
        &[wgpu::Backends::DX12]
    } else if cfg!(target_vendor = "apple") {
        &[wgpu::Backends::METAL]
    } else {
        &[wgpu::Backends::VULKAN, wgpu::Backends::GL]
    };

    /// Opens the best device that works. `WGPU_BACKEND` narrows the search to `vulkan`, `gl`, `metal` or `dx12`.
    pub async fn open() -> Result<Self, GpuError> {
        match wgpu::Backends::from_env() {
            Some(backends) => Self::open_on(backends).await,
            None => match Self::open_on(wgpu::Backends::PRIMARY).await {
                Ok(gpu) if !gpu.is_software() => Ok(gpu),
                // An old card may have OpenGL alone, and still beats software.
                primary => match Self::open_on(wgpu::Backends::GL).await {
                    Ok(gpu) if !gpu.is_software() => Ok(gpu),
                    secondary => primary.or(secondary),
                },
            },
        }
    }

    /// Opens the best device that works on these back ends.
    pub async fn open_on(backends: wgpu::Backends) -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
        });
        let mut adapters = instance.enumerate_adapters(backends).await;
        // A calm game has no need to wake a laptop's larger card.
        sort_by_number(&mut adapters, |adapter| match adapter.get_info().device_type {
            wgpu::DeviceType::IntegratedGpu => 0,
            wgpu::DeviceType::DiscreteGpu => 1,
            wgpu::DeviceType::VirtualGpu | wgpu::DeviceType::Other => 2,
            wgpu::DeviceType::Cpu => 3,
        });
        for adapter in adapters {
            if let Ok(gpu) = Self::on(adapter).await {
                return Ok(gpu);
            }
        }
        Err(GpuError::NoDevice)
    }

    /// Opens a device that can show its pictures on a surface.
    pub async fn open_for(instance: &wgpu::Instance, surface: &wgpu::Surface<'_>) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::LowPower,
            compatible_surface: Some(surface),
            ..Default::default()
        };
        Self::on(instance.request_adapter(&options).await.map_err(|_| GpuError::NoDevice)?).await
    }

    async fn on(adapter: wgpu::Adapter) -> Result<Self, GpuError> {
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(|cause| {
            log::warn!("{} gave no device: {cause}", adapter.get_info().name);
            GpuError::NoDevice
        })?;
        let gpu = Self { device, queue, info: adapter.get_info(), adapter, failure: Arc::default() };
        log::info!("opened {}, with the driver {}", gpu.name(), gpu.driver());
        gpu.record_failures();
        Ok(gpu)
    }

    /// wgpu would otherwise panic, and take unsaved play with it.
    fn record_failures(&self) {
        let failure = self.failure.clone();
        let record = move |cause: String| {
            // What follows the first error is its echo, once for every call, and would push it out of the log.
            if let Ok(mut first) = failure.lock()
                && first.is_none()
            {
                log::error!("the graphics device failed: {cause}");
                *first = Some(cause);
            }
        };
        let on_loss = record.clone();
        self.device.set_device_lost_callback(move |_, cause| on_loss(cause));
        self.device.on_uncaptured_error(Arc::new(move |error| record(error.to_string())));
    }

    /// Fails if anything has gone wrong on the device.
    pub fn check(&self) -> Result<(), GpuError> {
        self.failure.lock().ok().and_then(|first| first.clone()).map_or(Ok(()), |cause| Err(GpuError::Failed(cause)))
    }

    /// Sends off all that is queued, and waits until the device has done it.
    pub fn finish(&self) -> Result<(), GpuError> {
        self.queue.submit([]);
        let outcome = self.device.poll(wgpu::PollType::wait_indefinitely());
        self.check()?;
        outcome.map(drop).map_err(|error| GpuError::Failed(error.to_string()))
    }

    /// Calls `then` once the device has done all that is queued. A browser, which cannot wait, does so by itself.
    pub fn when_done(&self, then: impl FnOnce() + Send + 'static) {
        self.queue.on_submitted_work_done(then);
    }

    /// Runs the callbacks of all that the device has finished, without waiting.
    pub fn poll(&self) -> Result<(), GpuError> {
        let outcome = self.device.poll(wgpu::PollType::Poll);
        self.check()?;
        outcome.map(drop).map_err(|error| GpuError::Failed(error.to_string()))
    }

    /// Whether the processor does the drawing.
    pub fn is_software(&self) -> bool {
        self.info.device_type == wgpu::DeviceType::Cpu
    }

    /// The device and its back end, for people.
    pub fn name(&self) -> String {
        format!("{} ({})", self.info.name, self.info.backend)
    }

    /// The driver and its version, as far as it tells them.
    pub fn driver(&self) -> String {
        format!("{} {}", self.info.driver, self.info.driver_info).trim().to_owned()
    }

    /// What wgpu knows of the adapter.
    pub fn info(&self) -> &wgpu::AdapterInfo {
        &self.info
    }

    /// The longest side that a texture can have.
    pub fn largest_texture(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(crate) fn texture(&self, label: &str, shape: TextureShape, usage: wgpu::TextureUsages) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width: shape.size.x, height: shape.size.y, depth_or_array_layers: 1 },
            mip_level_count: shape.mips,
            sample_count: shape.samples,
            dimension: wgpu::TextureDimension::D2,
            format: shape.format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        })
    }

    pub(crate) fn buffer(&self, label: &str, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: size as u64,
            usage,
            mapped_at_creation: false,
        })
    }

    /// Binds resources in order, from binding 0.
    pub(crate) fn bind(&self, layout: &wgpu::BindGroupLayout, resources: &[wgpu::BindingResource]) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources.iter().cloned())
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct TextureShape {
    pub size: glam::UVec2,
    pub format: wgpu::TextureFormat,
    pub samples: u32,
    pub mips: u32,
}

impl TextureShape {
    pub(crate) fn new(size: glam::UVec2, format: wgpu::TextureFormat) -> Self {
        Self { size, format, samples: 1, mips: 1 }
    }
}
