//! The hour, the season and the weather that the player sees.

use std::ops::Range;

use ivyholm_scene::{Light, Outdoors};
use ivyholm_world::{Age, Clock, Moment, Reading};

use crate::Settings;

/// A new sea is first seen within these hours and this part of the year.
const DAYLIGHT: Range<f32> = 9.0..16.5;
const IN_LEAF: Range<f32> = 0.3..0.62;
/// The ages of the sea over which the real hour, and the real season, ease in.
const HOUR_EASES: Range<Age> = Age::minutes(45)..Age::hours(2);
pub(crate) const SEASON_EASES: Range<Age> = Age::hours(1)..Age::hours(12);

/// The places of the tz database that lie south of the equator, under their present names and their older ones.
const SOUTHERN: &str = "Antarctica Argentina Australia Brazil Chile NZ NZ-CHAT \
    Blantyre Brazzaville Bujumbura Dar_es_Salaam Gaborone Harare Johannesburg Kigali Kinshasa Luanda Lubumbashi Lusaka \
    Maputo Maseru Mbabane Nairobi Windhoek \
    Araguaina Asuncion Bahia Belem Buenos_Aires Campo_Grande Catamarca Cordoba Coyhaique Cuiaba Eirunepe Fortaleza \
    Guayaquil Jujuy La_Paz Lima Maceio Manaus Mendoza Montevideo Noronha Porto_Velho Punta_Arenas Recife Rio_Branco \
    Santarem Santiago Sao_Paulo South_Georgia St_Helena Stanley \
    Dili Jakarta Jayapura Makassar Antananarivo Chagos Christmas Cocos Comoro Kerguelen Mahe Mauritius Mayotte Reunion \
    Apia Auckland Bougainville Chatham Easter Efate Enderbury Fakaofo Fiji Funafuti Galapagos Gambier Guadalcanal Kanton \
    Marquesas Nauru Niue Norfolk Noumea Pago_Pago Pitcairn Port_Moresby Rarotonga Tahiti Tongatapu Wallis";

/// What is known of where the player is, and of what they have asked for, besides their settings.
#[derive(Default)]
pub(crate) struct Sky {
    is_in_southern_zone: Option<bool>,
    /// Whether the player has asked for the real hour, and so need not wait for it to ease in.
    pub wants_real_hour: bool,
}

/// How much of an easing is still to come, from 1 to 0. It moves by whole minutes, as the real light does.
fn still_to_come(easing: Range<Age>, clock: &Clock) -> f32 {
    let age = clock.now.since(Moment::default()).0 / 60 * 60;
    ((easing.end.0 - age) as f32 / (easing.end.0 - easing.start.0) as f32).clamp(0.0, 1.0)
}

/// The shorter way round a circle of this length.
fn way_round(length: f32, from: f32, to: f32) -> f32 {
    (to - from + length / 2.0).rem_euclid(length) - length / 2.0
}

impl Sky {
    pub(crate) fn set_time_zone(&mut self, name: &str) {
        self.is_in_southern_zone = Some(name.split('/').any(|part| SOUTHERN.split(' ').any(|place| place == part)));
    }

    pub(crate) fn is_southern(&self, settings: Settings) -> bool {
        self.hemisphere(settings).unwrap_or(false)
    }

    /// Whether it is the southern, unless that hangs on a time zone that has yet to be told.
    pub(crate) fn hemisphere(&self, settings: Settings) -> Option<bool> {
        if settings.southern || !settings.guesses_hemisphere {
            Some(settings.southern)
        } else {
            self.is_in_southern_zone
        }
    }

    pub(crate) fn is_real_hour(&self, settings: Settings, clock: &Clock) -> bool {
        settings.hour.is_none() && (self.wants_real_hour || still_to_come(HOUR_EASES, clock) == 0.0)
    }

    pub(crate) fn outdoors(&self, settings: Settings, clock: &Clock, reading: Reading) -> Outdoors {
        let is_southern = self.is_southern(settings);
        let mut outdoors = Outdoors::at(reading, is_southern);
        if still_to_come(SEASON_EASES, clock) > 0.0 {
            let founding = Outdoors::at(reading.after(Age(-clock.now.0.max(0))), is_southern);
            let first_season = if IN_LEAF.contains(&founding.season) { founding.season } else { 0.5 };
            let to_leaf = way_round(1.0, founding.season, first_season) * still_to_come(SEASON_EASES, clock);
            outdoors.season = (outdoors.season + to_leaf).rem_euclid(1.0);

            let first_hour = if DAYLIGHT.contains(&founding.hour) { founding.hour } else { Light::USUAL_HOUR };
            let to_daylight = way_round(24.0, founding.hour, first_hour) * still_to_come(HOUR_EASES, clock);
            // The first look at an island is never through rain.
            outdoors = outdoors
                .cleared_at((outdoors.hour + if self.wants_real_hour { 0.0 } else { to_daylight }).rem_euclid(24.0));
        }
        match settings.hour.filter(|hour| hour.is_finite()) {
            // Someone who moves the sun wants to see it.
            Some(hour) => outdoors.cleared_at(hour.clamp(0.0, 24.0)),
            None => outdoors,
        }
    }
}
