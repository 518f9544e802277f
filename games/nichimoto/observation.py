"""A level as plain data, for programs. It holds a reading only while the screen shows it."""

from typing import Any

from games.engine.game import Observation
from games.nichimoto import numbers
from games.nichimoto.state import Bar, Door, Level, Offer, Room
from maps.grid import Point


def observation_of(level: Level) -> Observation:
    stage = level.door or level.room
    return {
        "phase": level.phase,
        "mode": level.mode,
        "level": level.number,
        "difficulty": level.difficulty,
        "rooms": level.rooms,
        "rooms_cleared": level.stop,
        "ticks_left": _ticks_left(stage.bar) if stage else None,
        "pause": _pause(level),
        "card": _card(level) if level.phase == "card" else None,
        "room": _room(level.room) if level.room else None,
        "door": _door(level.door, numbers.locks(level.number)) if level.door else None,
    }


def _ticks_left(bar: Bar) -> int | None:
    return -(-bar.left // bar.rate) if bar.rate else None


def _pause(level: Level) -> str | None:
    """Say why a room or the door takes no answer for the moment."""
    stage = level.door or level.room
    if stage and level.wait:
        return "out of time" if not stage.bar.left else "unlocked" if level.door else "cleared"
    if level.door and level.door.blocked:
        return "jammed"
    return "missed" if level.room and level.room.reveal else None


def _card(level: Level) -> dict[str, Any]:
    card, *waiting = level.cards
    return {
        "symbol": card.symbol,
        "reading": card.reading,
        "also": list(card.also),
        "meaning": card.meaning or None,
        "next": [each.symbol for each in waiting],
    }


def _room(room: Room) -> dict[str, Any]:
    height, width = room.floor.shape
    picked = room.picked_offer
    return {
        "map": ["".join(_mark(room, (x, y)) for x in range(width)) for y in range(height)],
        "cat": list(room.cat),
        "jewels": [{"at": list(at), "kind": kind} for at, kind in sorted(room.jewels)],
        "collar": list(room.collar),
        "needed": room.needed,
        "tiles": [_tile(room, offer) for offer in room.offers],
        "picked": picked.way.value if picked else None,
        "choices": [card.reading for card in picked.choices] if picked and not room.reveal else [],
        "typed": room.typed,
    }


def _mark(room: Room, tile: Point) -> str:
    return "T" if tile in room.teleports else "." if room.has_tile(tile) else "#"


def _tile(room: Room, offer: Offer) -> dict[str, Any]:
    return {
        "way": offer.way.value,
        "at": list(room.beside_cat(offer.way)),
        "symbol": offer.card.symbol,
        "reading": offer.card.reading if offer.hinted or room.reveal else None,
    }


def _door(door: Door, locks: int) -> dict[str, Any]:
    return {
        "locks": locks,
        "opened": door.opened,
        "reading": door.item.reading,
        "cells": [_cell(door, cell) for cell in range(len(door.cells))],
    }


def _cell(door: Door, cell: int) -> dict[str, Any]:
    card, mark = door.cells[cell], None
    if cell in door.chosen or (door.matches(cell) and not door.bar.left):
        mark = "right" if door.matches(cell) else "wrong"
    return {
        "number": cell + 1,
        "symbol": card.symbol,
        "mark": mark,
        "reading": card.reading if mark else None,
    }
