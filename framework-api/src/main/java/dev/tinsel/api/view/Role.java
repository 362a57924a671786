package dev.tinsel.api.view;

/** What a cell of a {@link Frame} is. Renderers give each role a look of its own. More roles may be added. */
public enum Role {
    /** Outside the world. Its glyph, such as a letter of a label, is shown as text. */
    MARGIN,
    /** Free to walk on. */
    FLOOR,
    /** Never to be entered. */
    WALL,
    /** To be avoided. */
    HAZARD,
    /** Where the player is. The page keeps it in sight. */
    PLAYER,
    /** Where the player must go. */
    GOAL,
    /** A portal that leads inwards or down. */
    INNER_PORTAL,
    /** A portal that leads outwards or up. */
    OUTER_PORTAL,
    /** A portal or goal that is shut for now. */
    SHUT,
    /** Where the player has been. */
    TRAIL
}
