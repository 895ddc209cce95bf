//! Sound and vibration. The notes are synthesised, so there is nothing to download.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use patience_app::notice::Cue;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::has;

/// A context that runs keeps the device's audio awake, even in silence.
const IDLE_MS: u32 = 5000;

#[derive(Default)]
pub struct Speaker {
    audio: Option<AudioContext>,
    until_idle: Option<Timeout>,
}

impl Speaker {
    /// A browser without audio stays silent.
    pub fn play(&mut self, cue: Cue) {
        let (hertz, seconds): (&[f32], f64) = match cue {
            Cue::Move => (&[262.0], 0.06),
            Cue::Home => (&[659.0, 988.0], 0.14),
            Cue::Refusal => (&[165.0, 131.0], 0.14),
            Cue::Win => (&[523.0, 659.0, 784.0, 1047.0, 1319.0], 0.32),
        };
        self.audio = self.audio.take().or_else(|| AudioContext::new().ok());
        if let Some(audio) = self.audio.clone() {
            let _ = play_notes(&audio, hertz, seconds);
            self.until_idle = Some(Timeout::new(IDLE_MS, move || drop(audio.suspend())));
        }
    }
}

fn play_notes(audio: &AudioContext, hertz: &[f32], seconds: f64) -> Result<(), JsValue> {
    let _ = audio.resume()?;
    let mut start = audio.current_time();
    for &pitch in hertz {
        let (note, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        note.set_type(OscillatorType::Triangle);
        note.frequency().set_value(pitch);
        volume.gain().set_value_at_time(0.18, start)?.exponential_ramp_to_value_at_time(0.001, start + seconds)?;
        note.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        note.start_with_when(start)?;
        note.stop_with_when(start + seconds)?;
        start += seconds / 2.5;
    }
    Ok(())
}

pub fn vibrate(cue: Cue) {
    let navigator = window().navigator();
    if has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(match cue {
            Cue::Move | Cue::Home => 10,
            Cue::Refusal => 45,
            Cue::Win => 200,
        });
    }
}
