// Written from crates/game/src/protocol.rs by `cargo xtask types`. Do not edit.

export type Command = { "type": "hello" } | { "type": "resize", "with": [number, number] } | { "type": "visible", "with": boolean } | { "type": "pointer", "with": Pointer } | { "type": "scroll", "with": Scroll } | { "type": "pinch", "with": number } | { "type": "steer", "with": [Steering, boolean] } | { "type": "tool", "with": Tool } | { "type": "settings", "with": Settings } | { "type": "undo" } | { "type": "redo" } | { "type": "flyTo", "with": number } | { "type": "overview" } | { "type": "closeCard" };

export type Pointer = { 
/**
 * What it did.
 */
phase: Phase, 
/**
 * Tells fingers apart.
 */
id: number, 
/**
 * Where it is.
 */
at: [number, number], 
/**
 * What went down.
 */
button: Button, 
/**
 * When, in seconds on the interface's own clock.
 */
time: number, };

export type Phase = "down" | "move" | "up" | "leave";

export type Button = "main" | "other" | "middle" | "finger";

export type Scroll = { 
/**
 * Where the pointer is.
 */
at: [number, number], 
/**
 * How far right and down.
 */
by: [number, number], 
/**
 * Whether it pans. Otherwise down zooms out and sideways orbits.
 */
pans: boolean, };

export type Steering = "left" | "right" | "forward" | "back" | "turnLeft" | "turnRight" | "tiltUp" | "tiltDown" | "zoomIn" | "zoomOut";

export type Tool = "build" | "erase" | "paint" | "inspect";

export type Settings = { 
/**
 * The colour scheme in hand. Without one, each house takes a colour of its own.
 */
colour: number | null, 
/**
 * Whether Paint recolours every floor at once.
 */
paintWholeColumn: boolean, 
/**
 * How fine the picture is.
 */
quality: Quality, };

export type Quality = "auto" | "lowest" | "low" | "medium" | "high";

export type Event = { "type": "labels", "with": { [key in string]: string } } | { "type": "palette", "with": Array<Swatch> } | { "type": "panel", "with": Panel } | { "type": "notice", "with": string } | { "type": "stopped", "with": Card };

export type Swatch = { 
/**
 * What it is called.
 */
name: string, 
/**
 * Its wall, as a CSS colour.
 */
wall: string, 
/**
 * Its roof, as a CSS colour.
 */
roof: string, };

export type Panel = { 
/**
 * The island's name.
 */
island: string, 
/**
 * The day, in words.
 */
day: string, 
/**
 * The tool in hand.
 */
tool: Tool, 
/**
 * The settings.
 */
settings: Settings, 
/**
 * Whether there is a step to undo.
 */
canUndo: boolean, 
/**
 * Whether there is a step to redo.
 */
canRedo: boolean, 
/**
 * What a newcomer might try next.
 */
hint: string | null, 
/**
 * The open card.
 */
card: Card | null, 
/**
 * How far a long catch-up has come, from 0 to 1.
 */
progress: number | null, 
/**
 * A problem with the save.
 */
warning: string | null, };

export type Card = { 
/**
 * The title.
 */
title: string, 
/**
 * The lines.
 */
lines: Array<Line>, };

export type Line = { 
/**
 * What it says.
 */
text: string, 
/**
 * The cell that it speaks of, for [`Command::FlyTo`].
 */
place: number | null, };
