//! Measures the rooms that the style sheet gives the piles. They change with the window, the text and the bars.

use patience_app::layout::{Point, Rect, Viewport};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

pub struct Rooms {
    elements: [NodeRef; 4],
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
}

impl Rooms {
    pub fn new(on_resize: Callback<()>) -> Rooms {
        let on_resize = Closure::<dyn Fn()>::new(move || on_resize.emit(()));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        Rooms { elements: Default::default(), observer, _on_resize: on_resize }
    }

    pub fn draw(&self) -> Html {
        let rooms = self.elements.iter().zip(["room main", "room side", "room hand", "room spare"]);
        rooms.map(|(element, class)| html! { <div ref={element} {class} /> }).collect()
    }

    /// Once they have been drawn.
    pub fn watch(&self) {
        for element in self.elements.iter().filter_map(NodeRef::cast::<Element>) {
            self.observer.iter().for_each(|observer| observer.observe(&element));
        }
    }

    /// Whether the style sheet has left room for the tally.
    pub fn has_spare(&self) -> bool {
        self.elements[3].cast::<Element>().is_some_and(|room| room.client_width() > 0)
    }

    /// The table's corner in the window, and the rooms from there.
    pub fn measure(&self, table: &Element) -> (Point, Viewport) {
        let Rect { x, y, width, height } = bounds(table);
        let room = |index: usize| {
            self.elements[index].cast::<Element>().map(|room| bounds(&room).shifted(Point { x: -x, y: -y }))
        };
        let (main, hand) = (room(0).unwrap_or_default(), room(2).unwrap_or_default());
        let side = room(1).filter(|side| side.width > 0);
        (Point { x, y }, Viewport { width, height, main, side, hand, ..Viewport::default() })
    }
}

impl Drop for Rooms {
    fn drop(&mut self) {
        self.observer.iter().for_each(ResizeObserver::disconnect);
    }
}

fn bounds(element: &Element) -> Rect {
    let bounds = element.get_bounding_client_rect();
    Rect { x: bounds.x() as i32, y: bounds.y() as i32, width: bounds.width() as i32, height: bounds.height() as i32 }
}
