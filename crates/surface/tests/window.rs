//! The route that Android, iOS, macOS and Windows take, on a real swapchain in a plain X11 window.

#![cfg(target_os = "linux")]
#![allow(unsafe_code, reason = "Xlib is a C library")]

use std::ffi::CString;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::ptr::NonNull;
use std::time::{Duration, Instant};

use ivyholm_runtime::{Clock, DeviceClock, Runtime, open_home};
use ivyholm_save::BackgroundStorage;
use ivyholm_surface::{Duty, Layer, Presenter, Receipt, Signal};
use wgpu::Backends;
use wgpu::rwh::{XlibDisplayHandle, XlibWindowHandle};
use x11_dl::xlib::{Display, Xlib, ZPixmap};

struct Desktop {
    server: Child,
    xlib: Xlib,
    display: *mut Display,
}

impl Desktop {
    fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "400x400x24"])
            .stdout(Stdio::piped())
            .spawn()
            .expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (xlib, name) = (Xlib::open().unwrap(), CString::new(format!(":{number}")).unwrap());
        // SAFETY: here and below, Xlib is given a display that is never closed, and windows of its own making.
        let display = unsafe { (xlib.XOpenDisplay)(name.as_ptr()) };
        Self { server, xlib, display }
    }

    /// Opens a black window over all others.
    fn open(&self, [width, height]: [u32; 2], backends: &'static [Backends]) -> (u64, Layer) {
        let (xlib, display) = (&self.xlib, self.display);
        let window = unsafe {
            let root = (xlib.XDefaultRootWindow)(display);
            let window = (xlib.XCreateSimpleWindow)(display, root, 0, 0, width, height, 0, 0, 0);
            (xlib.XMapRaised)(display, window);
            (xlib.XSync)(display, 0);
            window
        };
        let address = display as usize;
        let layer = Layer::native(backends, move |instance| unsafe {
            instance.create_surface_unsafe(wgpu::SurfaceTargetUnsafe::RawHandle {
                raw_display_handle: Some(XlibDisplayHandle::new(NonNull::new(address as *mut _), 0).into()),
                raw_window_handle: XlibWindowHandle::new(window).into(),
            })
        });
        (window, layer)
    }

    fn resize(&self, window: u64, [width, height]: [u32; 2]) {
        unsafe {
            (self.xlib.XResizeWindow)(self.display, window, width, height);
            (self.xlib.XClearWindow)(self.display, window);
            (self.xlib.XSync)(self.display, 0);
        }
    }

    /// Whether the middle of a window comes to be green, and its last pixel to be painted.
    fn shows_an_island(&self, window: u64, [width, height]: [u32; 2]) -> bool {
        let pixel = |x: u32, y: u32| unsafe {
            let image = (self.xlib.XGetImage)(self.display, window, x as i32, y as i32, 1, 1, !0, ZPixmap);
            let [blue, green, red, ..] = (self.xlib.XGetPixel)(image, 0, 0).to_le_bytes();
            (self.xlib.XDestroyImage)(image);
            [red, green, blue]
        };
        let deadline = Instant::now() + Duration::from_secs(10);
        std::iter::repeat_with(Instant::now).take_while(|now| *now < deadline).any(|_| {
            let is_green = |[red, green, blue]: [u8; 3]| green > red && green > blue;
            // A single pixel may fall on a rock or a pond.
            let middle = (5..12).flat_map(|across| (5..12).map(move |down| (width * across / 16, height * down / 16)));
            middle.filter(|&(x, y)| is_green(pixel(x, y))).count() >= 3 && pixel(width - 1, height - 1) != [0; 3]
        })
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Xlib ends the program if it is used after this, so all that draws must be dropped first.
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

struct Player {
    presenter: Presenter,
    runtime: Option<Runtime<DeviceClock>>,
    home: tempfile::TempDir,
}

impl Player {
    /// Names the duties that follow some signals.
    fn hear(&mut self, signals: impl IntoIterator<Item = Signal>) -> Vec<&'static str> {
        for signal in signals {
            self.presenter.hear(signal);
        }
        let mut duties = Vec::new();
        while let Some(duty) = self.presenter.next_duty() {
            duties.push(match duty {
                Duty::UseDevice(gpu, format) => self.use_device(gpu, format),
                Duty::Pause => "pause",
                Duty::Resume => "resume",
                Duty::GiveUp(_) => "give up",
            });
        }
        duties
    }

    fn use_device(&mut self, gpu: ivyholm_render::Gpu, format: wgpu::TextureFormat) -> &'static str {
        if let Some(runtime) = &mut self.runtime {
            runtime.replace_gpu(gpu, format);
            return "new device";
        }
        let clock = DeviceClock::new(None);
        let mut home = ivyholm_save::Home::lock(self.home.path()).unwrap();
        let game = open_home(&mut home, 1, clock.reading()).unwrap();
        self.runtime = Some(Runtime::new(gpu, format, game, Box::new(BackgroundStorage::new(home)), clock));
        "first device"
    }

    fn draw(&mut self) -> bool {
        self.presenter.draw(None, |view, size| self.runtime.as_mut().unwrap().frame(view, size))
    }
}

fn receipt() -> Receipt {
    let mut kept = None;
    Receipt::wait(Duration::ZERO, |receipt| kept = Some(receipt));
    kept.unwrap()
}

#[test]
fn the_island_is_on_the_screen_after_all_that_can_befall_a_surface() {
    const UPRIGHT: [u32; 2] = [180, 320];
    const SIDEWAYS: [u32; 2] = [320, 180];
    let desktop = Desktop::start();
    let mut player = Player { presenter: Presenter::default(), runtime: None, home: tempfile::tempdir().unwrap() };
    player.presenter.want(true);

    // Linux has no Metal, as some phones have no Vulkan.
    let (window, layer) = desktop.open(UPRIGHT, &[Backends::METAL, Backends::VULKAN]);
    assert_eq!(player.hear([Signal::Created(layer), Signal::Resized(UPRIGHT)]), ["first device"]);
    assert!(player.draw() && desktop.shows_an_island(window, UPRIGHT));
    assert_eq!(player.presenter.next_frame_in(None), None);

    desktop.resize(window, SIDEWAYS);
    assert!(player.hear([Signal::Resized(SIDEWAYS)]).is_empty());
    assert_eq!(player.presenter.next_frame_in(None), Some(0.0));
    assert!(player.draw() && desktop.shows_an_island(window, SIDEWAYS));

    player.hear([Signal::Resized([0, 0])]);
    assert!(!player.draw());

    assert_eq!(player.hear([Signal::Destroyed(receipt()), Signal::Suspended(receipt())]), ["pause"]);
    assert!(!player.draw());
    let (window, layer) = desktop.open(UPRIGHT, &[Backends::VULKAN]);
    assert_eq!(player.hear([Signal::Resumed, Signal::Created(layer), Signal::Resized(UPRIGHT)]), ["resume"]);
    assert!(player.draw() && desktop.shows_an_island(window, UPRIGHT));

    // The renderer counts any error on a device as the loss of it.
    let misuse = wgpu::TextureViewDescriptor { base_mip_level: 9, ..Default::default() };
    assert!(!player.presenter.draw(None, |view, _| drop(view.texture().create_view(&misuse))));
    assert_eq!(player.hear([]), ["new device"]);
    desktop.resize(window, UPRIGHT);
    assert!(player.draw() && desktop.shows_an_island(window, UPRIGHT));
}

#[test]
fn the_system_is_held_up_until_the_game_has_paused() {
    let (send, signals) = std::sync::mpsc::channel();
    let system = std::thread::spawn(move || {
        Receipt::wait(Duration::from_secs(600), |receipt| send.send(Signal::Suspended(receipt)).unwrap());
    });
    let mut presenter = Presenter::default();
    presenter.hear(signals.recv().unwrap());
    assert!(matches!(presenter.next_duty(), Some(Duty::Pause)));
    std::thread::sleep(Duration::from_millis(100));
    assert!(!system.is_finished());
    assert!(presenter.next_duty().is_none());
    system.join().unwrap();
}
