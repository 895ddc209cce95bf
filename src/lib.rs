//! The site's three programs: the page, with the table; and the services and the dialogs, which load after it.
//!
//! Only components and browser adapters live here; `patience-app` decides what happens. Internal to the site.

mod board;
mod bridge;
mod browser;
pub mod dialogs;
mod dock;
pub mod page;
pub mod services;
mod widgets;

/// Smaller and faster than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
