//! What a part of the window is, and all that it can reach.
//!
//! A part is a piece of state with its own commands and its own lanes for jobs. It sees no other
//! part, except that it may read the results. It acts on another by `ask`ing a command of it, or by
//! `announce`ing news. Both are handled as soon as it returns, before the next snapshot.

use std::any::TypeId;
use std::marker::PhantomData;
use std::sync::Arc;

use super::common::Common;
use super::jobs::{Jobs, Lane, LaneId, Postbox};
use super::news::News;
use super::results::Results;
use super::{Command, Review};
use crate::error::Result;
use crate::model::Control;
use crate::platform::Home;

/// Every snapshot has a clone of it, so whatever is large belongs in an `Arc`.
pub(super) trait Part: InReview + Clone + Default + 'static {
    type Command;

    fn handle(&mut self, command: Self::Command, cx: &mut Context<Self>) -> Result<()>;

    fn needs(_command: &Self::Command) -> Needs {
        Needs::Nothing
    }

    fn hear(&mut self, _news: &News, _cx: &mut Context<Self>) -> Result<()> {
        Ok(())
    }

    /// What is left of it after a panic, which may have left it half changed.
    fn after_fault(self) -> Self {
        Self::default()
    }
}

/// What must be up to date before a command is handled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    /// The settings are read again, as another window or an editor may have changed them.
    Policy,
    /// The command waits for a judge that is being built.
    Verdicts,
    PolicyAndVerdicts,
}

/// Where a part is in the `Review`. `parts!` implements it.
pub(super) trait InReview: Sized {
    fn with_context<'a>(
        review: &'a mut Review,
        services: &'a mut Services,
    ) -> (&'a mut Self, Context<'a, Self>);
}

pub(super) enum Request {
    Command(Command),
    News(News),
}

/// What a job has the engine's thread do.
pub(super) struct Event(Box<Step>);

type Step = dyn FnOnce(&mut Review, &mut Services) -> Result<()> + Send;

impl Event {
    fn for_part<P: Part>(
        step: impl FnOnce(&mut P, &mut Context<P>) -> Result<()> + Send + 'static,
    ) -> Self {
        Self(Box::new(|review, services| {
            let (part, mut cx) = P::with_context(review, services);
            step(part, &mut cx)
        }))
    }

    pub(crate) fn happen(self, review: &mut Review, services: &mut Services) -> Result<()> {
        self.0(review, services)
    }
}

/// What the engine has beside the state, and no snapshot shows.
pub(super) struct Services {
    pub home: Home,
    pub jobs: Jobs<Event>,
    pub requests: Vec<Request>,
}

/// All that the part `P` can reach beside itself.
pub(super) struct Context<'a, P> {
    pub common: &'a mut Common,
    /// None also for the results' own part, which has them as `self`.
    pub results: Option<&'a Results>,
    services: &'a mut Services,
    part: PhantomData<P>,
}

impl<'a, P: Part> Context<'a, P> {
    pub(crate) fn new(
        common: &'a mut Common,
        results: Option<&'a Results>,
        services: &'a mut Services,
    ) -> Self {
        Self {
            common,
            results,
            services,
            part: PhantomData,
        }
    }

    pub(crate) fn home(&self) -> &Home {
        &self.services.home
    }

    pub(crate) fn ask(&mut self, command: impl Into<Command>) {
        self.services
            .requests
            .push(Request::Command(command.into()));
    }

    pub(crate) fn announce(&mut self, news: News) {
        self.services.requests.push(Request::News(news));
    }

    /// Runs `work` on a thread of its own, in place of the lane's last job. `end` is called however
    /// it ends, unless it is cancelled or replaced first. An error from that becomes a banner.
    pub(crate) fn start<T: Send + 'static>(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&Job<P>) -> Result<T> + Send + 'static,
        end: impl FnOnce(&mut P, Result<T>, &mut Context<P>) -> Result<()> + Send + 'static,
    ) -> Arc<Control> {
        let home = self.home().clone();
        let work = |postbox, control| {
            work(&Job {
                home,
                control,
                postbox,
                part: PhantomData,
            })
        };
        let end = |result| Event::for_part(|part, cx| end(part, result, cx));
        self.services.jobs.start(Self::id_of(lane), work, end)
    }

    pub(crate) fn cancel(&mut self, lane: Lane) {
        self.services.jobs.cancel(Self::id_of(lane));
    }

    pub(crate) fn is_running(&self, lane: Lane) -> bool {
        self.services.jobs.is_running(Self::id_of(lane))
    }

    fn id_of(lane: Lane) -> LaneId {
        LaneId {
            part: TypeId::of::<P>(),
            lane,
        }
    }

    /// Queues a write of Twinfold's own files. Writes happen in order, and even after a quit.
    pub(crate) fn write(&mut self, write: impl FnOnce(&Home) -> Result<()> + Send + 'static) {
        let home = self.home().clone();
        let end = |result| Event(Box::new(|_, _| result));
        self.services.jobs.write(move || write(&home), end);
    }

    /// Calls `then` once the writes that are queued now are over.
    pub(crate) fn after_writes(&mut self, then: fn(&mut P, &mut Context<P>) -> Result<()>) {
        self.services
            .jobs
            .write(|| Ok(()), move |_| Event::for_part(then));
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.services.jobs.is_writing()
    }
}

/// What a running job of the part `P` holds.
pub(super) struct Job<P> {
    pub home: Home,
    pub control: Arc<Control>,
    postbox: Postbox<Event>,
    part: PhantomData<fn(P)>,
}

impl<P: Part> Job<P> {
    /// Hands the part something before the job is over.
    pub(crate) fn post(
        &self,
        step: impl FnOnce(&mut P, &mut Context<P>) -> Result<()> + Send + 'static,
    ) {
        self.postbox.post(Event::for_part(step));
    }
}

/// Makes `Review` and `Command` of a list of parts, and leads each command to its part. The results
/// are not on the list, as every part that is may read them.
macro_rules! parts {
    ($($field:ident: $state:ty => $variant:ident($command:ty),)*) => {
        /// All that the window shows. Its large parts are shared, so a snapshot is cheap.
        #[derive(Clone, Default)]
        pub struct Review {
            common: common::Common,
            pub results: Option<Results>,
            $(pub $field: $state,)*
        }

        impl std::ops::Deref for Review {
            type Target = common::Common;

            fn deref(&self) -> &Self::Target {
                &self.common
            }
        }

        /// Everything that can be asked of the window.
        #[derive(Clone)]
        pub enum Command {
            Show(Screen),
            DismissBanner,
            Results(ResultsCommand),
            $($variant($command),)*
        }

        $(
            impl From<$command> for Command {
                fn from(command: $command) -> Self {
                    Self::$variant(command)
                }
            }

            impl part::InReview for $state {
                fn with_context<'a>(
                    review: &'a mut Review,
                    services: &'a mut part::Services,
                ) -> (&'a mut Self, part::Context<'a, Self>) {
                    let results = review.results.as_ref();
                    (&mut review.$field, part::Context::new(&mut review.common, results, services))
                }
            }
        )*

        impl Command {
            fn needs(&self) -> part::Needs {
                use part::Part;
                match self {
                    Self::Show(_) | Self::DismissBanner => part::Needs::Nothing,
                    Self::Results(command) => <Option<Results>>::needs(command),
                    $(Self::$variant(command) => <$state>::needs(command),)*
                }
            }

            fn deliver(self, review: &mut Review, services: &mut part::Services) -> crate::error::Result<()> {
                match self {
                    Self::Show(screen) => {
                        review.common.screen = screen;
                        services.requests.push(part::Request::News(news::News::ScreenShown));
                        Ok(())
                    }
                    Self::DismissBanner => {
                        review.common.banner = None;
                        Ok(())
                    }
                    Self::Results(command) => part::deliver::<Option<Results>>(command, review, services),
                    $(Self::$variant(command) => part::deliver::<$state>(command, review, services),)*
                }
            }
        }

        impl Review {
            const LISTENERS: &[part::Listener] =
                &[part::inform::<Option<Results>>, $(part::inform::<$state>,)*];

            fn after_fault(self) -> Self {
                use part::Part;
                Self {
                    common: self.common,
                    results: None,
                    $($field: self.$field.after_fault(),)*
                }
            }
        }
    };
}
pub(super) use parts;

pub(super) type Listener = fn(&News, &mut Review, &mut Services) -> Result<()>;

pub(super) fn inform<P: Part>(
    news: &News,
    review: &mut Review,
    services: &mut Services,
) -> Result<()> {
    let (part, mut cx) = P::with_context(review, services);
    part.hear(news, &mut cx)
}

pub(super) fn deliver<P: Part>(
    command: P::Command,
    review: &mut Review,
    services: &mut Services,
) -> Result<()> {
    let (part, mut cx) = P::with_context(review, services);
    part.handle(command, &mut cx)
}
