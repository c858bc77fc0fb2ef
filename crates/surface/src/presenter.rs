//! Carries out the life cycle's steps with wgpu.

use std::time::Instant;

use glam::UVec2;
use ivyholm_render::{Canvas, Gpu, GpuError, PixelOrder, Presented, Screen};

use crate::layer::{NativeLayer, Route};
use crate::lifecycle::{Change, Lifecycle, Step};
use crate::mailbox::Mailbox;
use crate::{Receipt, Signal};

/// What the game must do.
#[allow(clippy::large_enum_variant, reason = "duties are rare, and never stored")]
pub enum Duty {
    /// Draw with this device from now on, into targets of this format.
    UseDevice(Gpu, wgpu::TextureFormat),
    /// Save, and wait for that. The system is held up until the next call of [`Presenter::next_duty`].
    Pause,
    /// Catch up with the time that has passed.
    Resume,
    /// Nothing can be drawn here, for this reason. [`Presenter::want`] tries again.
    GiveUp(String),
}

/// The device and the surface, kept in step with the layer. It belongs to the thread that draws.
pub struct Presenter {
    started: Instant,
    life: Lifecycle,
    target: Option<Target>,
    device: Option<Device>,
    route: Option<Route>,
    /// Which of the layer's back ends to try first. It moves on whenever a device fails.
    first_backend: usize,
    receipts: Vec<Receipt>,
}

struct Device {
    gpu: Gpu,
    /// For making further surfaces.
    instance: Option<wgpu::Instance>,
    format: wgpu::TextureFormat,
}

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
enum Target {
    Screen(Screen),
    Canvas(Canvas, Mailbox),
}

impl Default for Presenter {
    fn default() -> Self {
        let (started, life) = (Instant::now(), Lifecycle::default());
        Self { started, life, target: None, device: None, route: None, first_backend: 0, receipts: Vec::new() }
    }
}

impl Presenter {
    /// Says whether the game wants to draw here. At first it does not.
    pub fn want(&mut self, is_wanted: bool) {
        self.note(Change::Wanted(is_wanted));
    }

    /// Takes in what the platform says. Follow it with [`Presenter::next_duty`].
    pub fn hear(&mut self, signal: Signal) {
        let change = match signal {
            Signal::Created(layer) => {
                self.route = Some(layer.0);
                Change::Created
            }
            Signal::Destroyed(receipt) => {
                self.route = None;
                self.receipts.push(receipt);
                Change::Destroyed
            }
            Signal::Suspended(receipt) => {
                self.receipts.push(receipt);
                Change::Suspended
            }
            Signal::Resized(size) => Change::Resized(size.into()),
            Signal::Resumed => Change::Resumed,
            Signal::Failed(cause) => Change::Unusable(cause),
            Signal::Room | Signal::Pinch(_) | Signal::Insets(_) => return,
        };
        self.note(change);
    }

    /// Makes and drops whatever is due. Ask until there is no duty left, and only then is the system let go on.
    pub fn next_duty(&mut self) -> Option<Duty> {
        while let Some(step) = self.life.next_step(self.now()) {
            match step {
                Step::DropSurface => self.target = None,
                Step::DropDevice => self.device = None,
                Step::Pause => return Some(Duty::Pause),
                Step::Resume => return Some(Duty::Resume),
                Step::GiveUp(cause) => return Some(Duty::GiveUp(cause)),
                Step::OpenDevice | Step::MakeSurface => match self.make_target() {
                    Ok(None) => {}
                    Ok(duty) => return duty,
                    Err(change) => self.note(change),
                },
            }
        }
        self.receipts.clear();
        None
    }

    /// Seconds until [`Presenter::next_duty`] should be called, if no signal comes first.
    pub fn next_duty_in(&self) -> Option<f64> {
        self.life.next_step_at().map(|then| (then - self.now()).max(0.0))
    }

    /// Seconds until a frame should be drawn, given those until the game wants one.
    pub fn next_frame_in(&self, wanted_in: Option<f64>) -> Option<f64> {
        let (allowed_from, _) = self.life.next_frame()?;
        let wanted_in = if self.life.needs_redraw() { 0.0 } else { wanted_in? };
        let is_full = matches!(&self.target, Some(Target::Canvas(_, mailbox)) if mailbox.contents().frame.is_some());
        (!is_full).then(|| wanted_in.max(allowed_from - self.now()))
    }

    /// The layer's size, if the window stretches smaller frames to it at no cost to the device.
    pub fn stretches_to(&self) -> Option<UVec2> {
        self.life.next_frame().filter(|_| matches!(self.target, Some(Target::Canvas(..)))).map(|(_, size)| size)
    }

    /// Has `paint` draw a frame, at `smaller` if that is given, and returns whether it went to the screen. The device is
    /// idle afterwards, so no work is left over when the app goes to the background.
    pub fn draw(&mut self, smaller: Option<UVec2>, paint: impl FnOnce(&wgpu::TextureView, UVec2)) -> bool {
        let (Some((_, size)), Some(device), Some(target)) = (self.life.next_frame(), &self.device, &mut self.target)
        else {
            return false;
        };
        let outcome = target.draw(&device.gpu, smaller.unwrap_or(size), paint);
        let change = outcome.unwrap_or_else(|cause| Change::DeviceLost(cause.to_string()));
        let is_drawn = change == Change::Drawn;
        self.note(change);
        is_drawn
    }

    /// Whether the app is in the background, where it should not wake.
    pub fn is_suspended(&self) -> bool {
        self.life.is_suspended()
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn note(&mut self, change: Change) {
        // The game gets over most of these without a word to the player.
        if let Change::SurfaceLost(cause) | Change::DeviceLost(cause) | Change::Unusable(cause) = &change {
            log::warn!("the picture failed: {cause}");
        }
        self.first_backend += usize::from(matches!(change, Change::DeviceLost(_)));
        self.life.hear(change, self.now());
    }

    fn make_target(&mut self) -> Result<Option<Duty>, Change> {
        let (device, target) = match self.route.as_ref().expect("nothing is made without a layer") {
            Route::Native(layer) => self.make_screen(layer)?,
            Route::Painted(mailbox) => {
                let open = || pollster::block_on(Gpu::open()).map_err(|cause| Change::DeviceLost(cause.to_string()));
                let gpu = self.device.as_ref().map_or_else(open, |device| Ok(device.gpu.clone()))?;
                let target = Target::Canvas(Canvas::new(&gpu, UVec2::ONE, PixelOrder::Bgra), mailbox.clone());
                (Device { gpu, instance: None, format: PixelOrder::Bgra.format() }, target)
            }
        };
        let is_news = self.device.as_ref().is_none_or(|old| old.format != device.format);
        let duty = is_news.then(|| Duty::UseDevice(device.gpu.clone(), device.format));
        self.device = Some(device);
        self.target = Some(target);
        Ok(duty)
    }

    fn make_screen(&self, layer: &NativeLayer) -> Result<(Device, Target), Change> {
        let kept = self.device.as_ref().and_then(|device| Some((device.gpu.clone(), device.instance.clone()?)));
        let (gpu, instance) = kept.unzip();
        let instance = instance.unwrap_or_else(|| {
            let mut options = wgpu::InstanceDescriptor::new_without_display_handle();
            options.backends = layer.backends[self.first_backend % layer.backends.len()];
            // A composition visual may be clipped by WebView2's child window, and that cannot be detected.
            options.backend_options.dx12.presentation_system = wgpu::Dx12SwapchainKind::DxgiFromHwnd;
            // Every Windows has this one. wgpu would take any other program's DXC from the PATH, however old.
            options.backend_options.dx12.shader_compiler = wgpu::Dx12Compiler::Fxc;
            wgpu::Instance::new(options.with_env())
        });
        let failed = if gpu.is_some() { Change::SurfaceLost } else { Change::DeviceLost };
        let surface = (layer.make_surface)(&instance).map_err(|cause| failed(cause.to_string()))?;
        let gpu = gpu.map_or_else(|| pollster::block_on(Gpu::open_for(&instance, &surface)), Ok);
        let gpu = gpu.map_err(|cause| failed(cause.to_string()))?;
        let screen = Screen::new(&gpu, surface).map_err(|cause| failed(cause.to_string()))?;
        Ok((Device { gpu, instance: Some(instance), format: screen.format() }, Target::Screen(screen)))
    }
}

impl Target {
    fn draw(
        &mut self,
        gpu: &Gpu,
        size: UVec2,
        paint: impl FnOnce(&wgpu::TextureView, UVec2),
    ) -> Result<Change, GpuError> {
        match self {
            Self::Screen(screen) => {
                let presented = screen.draw(size, paint)?;
                gpu.finish()?;
                Ok(match presented {
                    Presented::Shown => Change::Drawn,
                    Presented::Skipped => Change::Covered,
                    Presented::Lost => Change::SurfaceLost("the surface was lost".into()),
                })
            }
            Self::Canvas(canvas, mailbox) => {
                if canvas.size() != size {
                    *canvas = Canvas::new(gpu, size, PixelOrder::Bgra);
                }
                paint(canvas.view(), canvas.size());
                let mut pixels = std::mem::take(&mut mailbox.contents().spare);
                canvas.read(&mut pixels)?;
                mailbox.contents().frame = Some((pixels, canvas.size().into()));
                Ok(Change::Drawn)
            }
        }
    }
}
