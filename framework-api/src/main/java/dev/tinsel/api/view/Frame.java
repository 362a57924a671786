package dev.tinsel.api.view;

import dev.tinsel.api.Grid;
import dev.tinsel.api.Point;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** An immutable picture of a {@link Scene}: a glyph and a {@link Role} for each cell, and some named facts. */
public final class Frame {
    private final int width;
    private final int height;
    private final char[] glyphs;
    private final Role[] roles;
    private final Map<String, String> facts;
    private final Map<Point, Point> links;

    private Frame(Builder builder) {
        width = builder.width;
        height = builder.height;
        glyphs = builder.glyphs.clone();
        roles = builder.roles.clone();
        facts = Collections.unmodifiableMap(new LinkedHashMap<>(builder.facts));
        links = Collections.unmodifiableMap(new LinkedHashMap<>(builder.links));
    }

    /** Starts a frame that shows a grid's symbols: {@code #} as wall, a space as margin and the rest as floor. */
    public static Builder of(Grid grid) {
        Builder builder = new Builder(grid.width(), grid.height());
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                char symbol = grid.at(x, y);
                if (symbol != ' ') {
                    builder.put(new Point(x, y), symbol, symbol == '#' ? Role.WALL : Role.FLOOR);
                }
            }
        }
        return builder;
    }

    /**
     * Starts a frame of blank margin.
     *
     * @throws IllegalArgumentException if it would have no cells
     */
    public static Builder blank(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A frame cannot be " + width + " by " + height);
        }
        return new Builder(width, height);
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns the glyph of a cell in the frame. */
    public char glyph(Point point) {
        return glyphs[cell(point, width, height)];
    }

    /** Returns the role of a cell in the frame. */
    public Role role(Point point) {
        return roles[cell(point, width, height)];
    }

    /** Returns the facts, in the order in which they were given. */
    public Map<String, String> facts() {
        return facts;
    }

    /** Returns, for each cell that leads somewhere else, its far end. */
    public Map<Point, Point> links() {
        return links;
    }

    private static int cell(Point point, int width, int height) {
        return Objects.checkIndex(point.y(), height) * width + Objects.checkIndex(point.x(), width);
    }

    /** A frame being drawn. A point outside it is an {@link IndexOutOfBoundsException}. */
    public static final class Builder {
        private final int width;
        private final int height;
        private final char[] glyphs;
        private final Role[] roles;
        private final Map<String, String> facts = new LinkedHashMap<>();
        private final Map<Point, Point> links = new LinkedHashMap<>();

        private Builder(int width, int height) {
            this.width = width;
            this.height = height;
            glyphs = new char[Math.multiplyExact(width, height)];
            roles = new Role[glyphs.length];
            Arrays.fill(glyphs, ' ');
            Arrays.fill(roles, Role.MARGIN);
        }

        /** Draws a cell, over whatever was there. */
        public Builder put(Point point, char glyph, Role role) {
            int cell = cell(point, width, height);
            glyphs[cell] = glyph;
            roles[cell] = Objects.requireNonNull(role);
            return this;
        }

        /** Adds a fact, shown as its name and value: {@code Minute 7}. */
        public Builder fact(String name, Object value) {
            facts.put(Objects.requireNonNull(name), value.toString());
            return this;
        }

        /** Says that one cell leads to another, so that a renderer can point out the far end. */
        public Builder link(Point from, Point to) {
            cell(from, width, height);
            cell(to, width, height);
            links.put(from, to);
            return this;
        }

        /** Returns the frame as drawn so far. */
        public Frame build() {
            return new Frame(this);
        }
    }
}
