//! Looks after the service worker, `static/sw.js`: has it fill its cache, and reports what it finds.

use std::cell::Cell;
use std::rc::Rc;

use futures_channel::oneshot;
use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{EventTarget, MessageChannel, MessageEvent, ServiceWorker};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};
use yew::Callback;

use super::{address, from_js, has, network, to_js};

/// Whether the game would play without a network. Tests read it from `<html data-offline>`.
#[derive(Clone, Copy, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Readiness {
    #[default]
    Preparing,
    Ready,
    /// The page came without its folder's slash, so it is beyond the worker's reach.
    AfterReload,
    Failed,
    Unavailable,
    /// The host leads to another origin, which cannot read this one's games. The worker stays until [`OfflinePlay::leave`].
    Moved,
    /// The address has something else now, and the worker has let go.
    Replaced,
}

/// The `Order` of `static/sw.d.ts`.
#[derive(Serialize)]
struct Order {
    release: Option<String>,
    leave: bool,
}

/// The `Findings` of `static/sw.d.ts`.
#[derive(Deserialize)]
struct Findings {
    release: String,
    whole: bool,
    #[serde(default)]
    moved: bool,
    #[serde(default)]
    replaced: bool,
}

pub struct OfflinePlay {
    on_readiness: Callback<Readiness>,
    on_new_release: Callback<()>,
    readiness: Cell<Readiness>,
    checks: Cell<u32>,
    /// Whether another worker has taken this page over since the player was last told.
    has_new_worker: Cell<bool>,
}

impl OfflinePlay {
    pub fn new(on_readiness: Callback<Readiness>, on_new_release: Callback<()>) -> Rc<OfflinePlay> {
        let (readiness, checks, has_new_worker) = Default::default();
        let offline = Rc::new(OfflinePlay { on_readiness, on_new_release, readiness, checks, has_new_worker });
        if let Some(workers) = workers() {
            let own = offline.clone();
            let on_new_worker = move |_: &web_sys::Event| {
                own.has_new_worker.set(true);
                if own.checks.get() > 0 {
                    own.check();
                }
            };
            EventListener::new(&workers, "controllerchange", on_new_worker).forget();
        }
        offline
    }

    /// Checks now, and from now on whenever the outcome may have changed.
    pub fn start(self: &Rc<Self>) {
        self.check();
        let own = self.clone();
        EventListener::new(&window(), "online", move |_| own.check()).forget();
        // An installed app can stay open for weeks without a navigation, which is when browsers look for updates.
        let own = self.clone();
        let on_return = move |_: &web_sys::Event| {
            if !document().hidden() {
                let own = own.clone();
                spawn_local(async move {
                    let _ = look_for_update().await;
                    own.check();
                });
            }
        };
        EventListener::new(&document(), "visibilitychange", on_return).forget();
    }

    pub fn check(self: &Rc<Self>) {
        let Some(workers) = workers() else { return self.report(Readiness::Unavailable) };
        match self.readiness.get() {
            Readiness::Replaced => return,
            Readiness::Ready | Readiness::Moved => {}
            _ => self.report(Readiness::Preparing),
        }
        self.checks.update(|checks| checks + 1);
        let (own, turn) = (self.clone(), self.checks.get());
        spawn_local(async move {
            let report = fill_cache(&workers).await;
            if turn == own.checks.get() || matches!(report, Ok(Some(Findings { replaced: true, .. }))) {
                own.heard(&workers, report);
            }
        });
    }

    /// Has the worker let go, and follows the host to where the game has moved.
    pub fn leave() {
        spawn_local(async {
            if let Some(worker) = registration().await.and_then(|registration| registration.active()) {
                let _ = ask(&worker, true).await;
            }
            address::reload();
        });
    }

    fn heard(&self, workers: &ServiceWorkerContainer, report: Result<Option<Findings>, JsValue>) {
        self.report(match &report {
            Err(_) => Readiness::Unavailable,
            Ok(Some(Findings { replaced: true, .. })) => Readiness::Replaced,
            Ok(Some(Findings { moved: true, .. })) => Readiness::Moved,
            Ok(None | Some(Findings { whole: false, .. })) => Readiness::Failed,
            Ok(Some(_)) if workers.controller().is_none() => Readiness::AfterReload,
            Ok(Some(_)) => Readiness::Ready,
        });
        if let Ok(Some(Findings { release, whole: true, .. })) = report
            && self.has_new_worker.take()
            && Some(release) != network::meta("release")
        {
            self.on_new_release.emit(());
        }
    }

    fn report(&self, readiness: Readiness) {
        if self.readiness.get() != Readiness::Replaced {
            self.readiness.set(readiness);
            let _ = document_element().set_attribute("data-offline", readiness.into());
            self.on_readiness.emit(readiness);
        }
    }
}

/// Plain HTTP has none, and a debug build no worker.
fn workers() -> Option<ServiceWorkerContainer> {
    let navigator = window().navigator();
    (has(&navigator, "serviceWorker") && network::meta("release").is_some()).then(|| navigator.service_worker())
}

async fn registration() -> Option<ServiceWorkerRegistration> {
    JsFuture::from(workers()?.get_registration()).await.ok()?.dyn_into().ok()
}

async fn look_for_update() -> Option<JsValue> {
    JsFuture::from(registration().await?.update().ok()?).await.ok()
}

/// `None` if no worker could be installed, and an error if the browser forbids them.
async fn fill_cache(workers: &ServiceWorkerContainer) -> Result<Option<Findings>, JsValue> {
    let registration = match JsFuture::from(workers.register("sw.js")).await {
        Ok(registration) => registration,
        Err(_) => JsFuture::from(workers.get_registration()).await?,
    };
    let Ok(registration) = registration.dyn_into::<ServiceWorkerRegistration>() else { return Ok(None) };
    while let Some(next) = registration.installing().or(registration.waiting()) {
        next_event(&next, "statechange").await;
    }
    match registration.active() {
        Some(worker) => ask(&worker, false).await,
        None => Ok(None),
    }
}

async fn ask(worker: &ServiceWorker, leave: bool) -> Result<Option<Findings>, JsValue> {
    let (order, channel) = (Order { release: network::meta("release"), leave }, MessageChannel::new()?);
    worker.post_message_with_transferable(&to_js(&order), &js_sys::Array::of1(&channel.port2()))?;
    channel.port1().start();
    let answer = next_event(&channel.port1(), "message").await;
    Ok(answer.and_then(|answer| from_js(answer.unchecked_into::<MessageEvent>().data())))
}

async fn next_event(target: &EventTarget, name: &'static str) -> Option<web_sys::Event> {
    let (sender, receiver) = oneshot::channel();
    let _listener = EventListener::once(target, name, |event| drop(sender.send(event.clone())));
    receiver.await.ok()
}
