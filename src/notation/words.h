#pragma once

#include <string_view>

/// The words that the grammar knows, between blanks. Words are compared by their ASCII letters, so
/// that they match in any encoding: `lnge` is "Länge".
namespace battleship::notation::words {

using List = std::string_view;

inline constexpr List kRight =
    "h r a e hor horiz horz horizontal horizontally right rightward rightwards across east "
    "waagerecht waagrecht rechts";
inline constexpr List kDown =
    "v d s ver vert vertical vertically down downward downwards south senkrecht vertikal runter "
    "unten";
// Not `w`: it is west to some, and waagerecht (across) to others.
inline constexpr List kLeft = "l left leftward leftwards west links";
inline constexpr List kUp = "u n up upward upwards north hoch oben";
inline constexpr List kTo = "to bis through thru until till";
inline constexpr List kLength = "length len size long lnge laenge gre";

inline constexpr List kMiss = "miss missed water splash wasser daneben";
inline constexpr List kHit = "hit treffer";
inline constexpr List kSunk = "sunk sunken sank sink sinks destroyed kill killed versenkt";
inline constexpr List kYes = "yes true ja wahr";
inline constexpr List kNo = "no not false nein nicht falsch none null";

/// They say nothing, wherever they stand.
inline constexpr List kFiller =
    "and und a an the my at on of for with is was it cell cells square squares result direction "
    "dir orientation going facing heading";
inline constexpr List kShip =
    "ship boat carrier aircraft cruiser destroyer submarine sub frigate corvette patrol "
    "minesweeper battlecruiser dreadnought supercarrier schiff boot kreuzer zerstrer";
inline constexpr List kNumbering =
    "shot turn move round salvo no nr number index id code schuss zug";
inline constexpr List kTotal = "total totals sum summe count";
inline constexpr List kSpeltNumber =
    "zero one two three four five six seven eight nine ten eleven twelve";
inline constexpr List kMonth =
    "january february march april may june july august september october november december jan feb "
    "mar apr jun jul aug sep sept oct nov dec";
/// A cell after one of them is a name, as in `Game B2`.
inline constexpr List kNamedThing =
    "plan fleet layout setup version rev draft game match round sheet table page board grid log";
/// Titles have them, and the names of ships do not.
inline constexpr List kTitle =
    "plan fleet fleets layout setup version rev draft game match round sheet table page title "
    "report export exported generated saved printed created updated date source note notes total "
    "totals sum count board grid size rules player vs against ships shots list log sep my flotte";

}  // namespace battleship::notation::words
