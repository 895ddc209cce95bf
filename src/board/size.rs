//! Follows an element's size, which changes with the window, the text and the bars around it.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};

pub struct SizeWatch {
    observer: Option<ResizeObserver>,
    _on_change: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(on_change: impl Fn() + 'static) -> SizeWatch {
        let on_change = Closure::<dyn Fn()>::new(on_change);
        SizeWatch { observer: ResizeObserver::new(on_change.as_ref().unchecked_ref()).ok(), _on_change: on_change }
    }

    pub fn watch(&self, element: &Element) {
        self.observer.iter().for_each(|observer| observer.observe(element));
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.iter().for_each(ResizeObserver::disconnect);
    }
}
