//! The window with a million files. A frame is the app's own work and the tessellation, without the GPU.

use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{
    self, Event, Modifiers, MouseWheelUnit, RawInput, Rect, TouchPhase, ViewportId, pos2, vec2,
};
use twinfold::folders::{Analysis, Rulings};
use twinfold::gui::App;
use twinfold::model::Stage;
use twinfold::plan::Marking;
use twinfold::platform::Home;
use twinfold::review::{
    Command, ConfirmCommand, Edit, Filter, MarkCommand, Review, ScanCommand, Screen, SortKey,
    StartCommand, TableCommand, Target, TreeCommand,
};
use twinfold::scan::ScanOptions;

use crate::trees::tree;
use crate::world::World;

pub struct Window {
    context: egui::Context,
    pub app: App,
    opened: Instant,
    frames: Vec<Duration>,
}

impl Window {
    pub fn open(home: Home) -> Self {
        let context = egui::Context::default();
        Self {
            app: App::new(&context, home, Vec::new()),
            context,
            opened: Instant::now(),
            frames: Vec::new(),
        }
    }

    /// Says how soon it asked for another.
    fn frame(&mut self, scroll: f32) -> Duration {
        let wheel = Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -scroll),
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        };
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1600.0, 1000.0))),
            time: Some(self.opened.elapsed().as_secs_f64()),
            events: if scroll == 0.0 {
                Vec::new()
            } else {
                vec![Event::PointerMoved(pos2(700.0, 500.0)), wheel]
            },
            ..RawInput::default()
        };
        let began = Instant::now();
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        self.context
            .tessellate(std::mem::take(&mut output.shapes), 1.0);
        self.frames.push(began.elapsed());
        let delay = output.viewport_output[&ViewportId::ROOT].repaint_delay;
        output.drop_without_applying_deltas();
        delay
    }

    /// Draws each new snapshot, and the frames that are asked for, until one shows that the
    /// condition holds.
    pub fn watch(&mut self, holds: impl Fn(&App, &Review) -> bool) {
        loop {
            let shown = self.app.engine.review();
            let is_over = holds(&self.app, &shown);
            let delay = self.frame(0.0).max(Duration::from_millis(16));
            if is_over {
                return;
            }
            let drawn = Instant::now();
            while drawn.elapsed() < delay && Arc::ptr_eq(&shown, &self.app.engine.review()) {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
    }

    /// Scrolls at sixty frames a second until the condition holds.
    fn until(&mut self, holds: impl Fn(&App, &Review) -> bool) -> Duration {
        let began = Instant::now();
        let mut last_frame = began - Duration::from_secs(1);
        while !holds(&self.app, &self.app.engine.review()) {
            if last_frame.elapsed() > Duration::from_millis(16) {
                last_frame = Instant::now();
                self.frame(900.0);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        began.elapsed()
    }

    fn ask(&mut self, command: Command) -> Duration {
        self.app.engine.send(command);
        self.until(|app, _| app.engine.has_answered())
    }

    fn report_frames(&mut self, during: &str) {
        let mut frames = std::mem::take(&mut self.frames);
        frames.sort();
        let [median, worst] = [50, 99].map(|percent| frames[(frames.len() - 1) * percent / 100]);
        println!(
            "{} frames {during}: median {median:.1?}, 99th percentile {worst:.1?}",
            frames.len()
        );
    }
}

/// The confirmation for all that is ticked.
fn full_plan(window: &mut Window) {
    let is_ready = |app: &App, review: &Review| {
        let confirm = review.confirm.as_ref();
        app.engine.has_answered()
            && confirm.is_none_or(|it| it.is_ready() || it.objection.is_some())
    };
    window.app.engine.send(ConfirmCommand::AskToRemove);
    let listed = window.until(|_, review| {
        review
            .confirm
            .as_ref()
            .is_some_and(|it| !it.tree.rows.is_empty())
    });
    let ready = listed + window.until(is_ready);
    let outline = window
        .app
        .engine
        .review()
        .confirm
        .as_ref()
        .unwrap()
        .tree
        .outline
        .clone();
    println!(
        "a plan of {} files: listed in {listed:.0?}, ready in {ready:.0?}",
        outline.entries.len()
    );
    let file = |at: usize| Target::File(outline.entries[at].file.unwrap());
    for (name, command) in [
        ("search the plan", TreeCommand::Search("item-12".into())),
        ("clear its search", TreeCommand::Search(String::new())),
        ("fold it", TreeCommand::FoldAll(true)),
        ("unfold it", TreeCommand::FoldAll(false)),
        ("spare a file", TreeCommand::Edit(file(0), Edit::Untick)),
        (
            "swap a file",
            TreeCommand::Edit(file(outline.entries.len() / 2), Edit::Swap),
        ),
    ] {
        let shown = window.ask(command.into());
        let ready = shown + window.until(is_ready);
        println!("{name}: shown in {shown:.0?}, ready in {ready:.0?}");
    }
    window.report_frames("while changing and scrolling the plan");
    window.ask(ConfirmCommand::Cancel.into());
}

pub fn at_scale() {
    let world = World::new();
    let mut window = Window::open(world.home.clone());
    crate::race::lap(
        &world,
        (env!("CARGO_BIN_EXE_twinfold"), "scan --no-index"),
        &tree("million"),
    );
    window.until(|app, _| app.engine.is_idle());
    window.frames.clear();

    window.ask(ScanCommand::Start(vec![tree("million")]).into());
    window.ask(Command::Show(Screen::Files));
    window.until(|_, review| {
        review
            .scanning
            .working
            .as_ref()
            .is_none_or(|scan| scan.progress().files >= 1_000_000)
    });
    println!(
        "first groups: {:.0?} after the walk",
        window.until(|_, review| review
            .results
            .as_ref()
            .is_some_and(|it| !it.groups.is_empty()))
    );
    window.until(|app, _| app.engine.is_idle());
    window.report_frames("while scanning and scrolling");

    window.ask(Command::Show(Screen::Files));
    let search = |text: &str| {
        TableCommand::Filter(Filter {
            search: text.into(),
            ..Filter::default()
        })
        .into()
    };
    let sorts = [
        SortKey::Name,
        SortKey::Folder,
        SortKey::Modified,
        SortKey::Savings,
    ];
    let sorts = sorts.map(|key| (format!("sort by {key:?}"), TableCommand::SortBy(key).into()));
    let others = [
        ("search", search("item-12")),
        ("clear the search", search("")),
        ("mark all", MarkCommand::Shown(Marking::Extras).into()),
    ];
    for (name, command) in sorts
        .into_iter()
        .chain(others.map(|(name, command)| (name.into(), command)))
    {
        println!("{name}: {:.0?}", window.ask(command));
    }
    let began = Instant::now();
    window.until(|app, _| began.elapsed() > Duration::from_secs(5) && app.engine.is_idle());
    window.report_frames("while sorting, marking and scrolling");
    full_plan(&mut window);
    for _ in 0..120 {
        window.frame(0.0);
        std::thread::sleep(Duration::from_millis(16));
    }
    println!(
        "asks for a frame while idle: {}",
        window.frame(0.0) != Duration::MAX
    );

    for (stage, delay) in [("listing", 300), ("comparing", 0)] {
        window.ask(StartCommand::ClearIndex.into());
        window.until(|app, _| app.engine.is_idle());
        window.ask(ScanCommand::Start(vec![tree("million")]).into());
        let began = Instant::now();
        window.until(|_, review| {
            if delay > 0 {
                began.elapsed().as_millis() > delay
            } else {
                let scan = review.scanning.working.as_ref();
                scan.expect("the scan is still going on").progress().stage == Stage::Comparing
            }
        });
        window.app.engine.send(ScanCommand::Stop);
        println!(
            "stop while {stage}: {:.0?}",
            window.until(|_, review| review.scanning.working.is_none())
        );
    }
}

pub fn folders() {
    let world = World::new();
    let findings = world.scan_with(&ScanOptions {
        roots: vec![tree("million")],
        ..world.options()
    });
    let ((overlaps, cards), time) = crate::timed(|| {
        let chooser = world.chooser(&findings);
        let analysis = Analysis::new(&chooser, &findings.groups, &Default::default());
        let groups: Vec<_> = findings.groups.iter().collect();
        let marks = Default::default();
        let rulings = Rulings::new(&chooser, Default::default(), &groups, &marks);
        let overview = analysis.overview(&rulings, Default::default(), &marks);
        (analysis.overlaps().len(), overview.cards.leftovers.len())
    });
    println!(
        "{} groups give {overlaps} folders and {cards} cards of leftovers in {time:.2?}",
        findings.groups.len()
    );
}
