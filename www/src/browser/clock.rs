//! The one animation loop.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::render::{AnimationFrame, request_animation_frame};

use super::Lab;
use crate::state::Message;

/// A longer wait between frames means that the tab was hidden, not that time should jump.
const LONGEST_FRAME: f64 = 250.0;

type Pending = RefCell<Option<AnimationFrame>>;

/// Ticks once a frame, until it is dropped.
pub struct Clock {
    _pending: Rc<Pending>,
}

impl Clock {
    pub fn start(lab: Lab) -> Self {
        let pending = Rc::default();
        request_tick(lab, Rc::downgrade(&pending), None);
        Self { _pending: pending }
    }
}

fn request_tick(lab: Lab, pending: Weak<Pending>, last: Option<f64>) {
    let Some(holder) = pending.upgrade() else {
        return;
    };
    *holder.borrow_mut() = Some(request_animation_frame(move |now| {
        let elapsed = last.map_or(0.0, |last| (now - last).min(LONGEST_FRAME));
        lab.send(Message::Tick { elapsed, now });
        request_tick(lab, pending, Some(now));
    }));
}
