package dev.tinsel.donut;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Makes a square maze of separate regions joined by portals. Equal arguments give equal mazes on every JDK. */
final class MazeGenerator {
    private static final int MARGIN = 2;

    private final Random random;
    private final int side;
    private final int holeStart;
    private final int holeEnd;
    private final byte[] text;

    /**
     * Starts with a ring that is all wall. Sizes are in rooms; a wall stands between any two rooms.
     *
     * @param rooms the length of a side
     * @param thickness the thickness of the ring
     */
    MazeGenerator(int rooms, int thickness, long seed) {
        random = new Random(seed);
        side = 2 * rooms + 1;
        holeStart = 2 * thickness + 1;
        holeEnd = side - holeStart;
        text = new byte[(side + 2 * MARGIN) * stride()];
        Arrays.fill(text, (byte) ' ');
        for (int y = -MARGIN; y < side + MARGIN; y++) {
            text[cell(side + MARGIN, y)] = '\n';
            if (y >= 0 && y < side) {
                boolean besideHole = y >= holeStart && y < holeEnd;
                Arrays.fill(text, cell(0, y), cell(besideHole ? holeStart : side, y), (byte) '#');
                Arrays.fill(text, cell(holeEnd, y), cell(side, y), (byte) '#');
            }
        }
    }

    String generate(int regions, int pairs) {
        List<int[]> outer = openings(0, side - 1, -1);
        List<int[]> inner = openings(holeStart - 1, holeEnd, 1);
        carve(outer.subList(0, regions));
        label(outer.get(0), "AA");
        label(outer.get(1), "ZZ");
        for (int i = 0; i < pairs; i++) {
            String name = new String(new char[] {(char) ('B' + i % 24), (char) ('B' + (7 * i + i / 24 + 3) % 24)});
            label(outer.get(i + 2), name);
            label(inner.get(i), name);
        }
        return new String(text, ISO_8859_1);
    }

    /** Lists, shuffled, places on the sides of a square wall, each as its cell and the step towards its label. */
    private List<int[]> openings(int first, int last, int towardsCentre) {
        List<int[]> openings = new ArrayList<>();
        for (int along = first + 3; along < last - 2; along += 4) {
            openings.add(new int[] {cell(along, first), towardsCentre * stride()});
            openings.add(new int[] {cell(along, last), -towardsCentre * stride()});
            openings.add(new int[] {cell(first, along), towardsCentre});
            openings.add(new int[] {cell(last, along), -towardsCentre});
        }
        Collections.shuffle(openings, random);
        return openings;
    }

    /**
     * Carves a tree from behind each opening by randomised depth-first search, all at the same pace, until they fill
     * the ring.
     */
    private void carve(List<int[]> openings) {
        int[] steps = {1, stride(), -1, -stride()};
        int[] cameFrom = new int[text.length];
        int[] diggers = new int[openings.size()];
        for (int i = 0; i < diggers.length; i++) {
            diggers[i] = openings.get(i)[0] - openings.get(i)[1];
            text[diggers[i]] = '.';
        }
        for (boolean digging = true; digging; ) {
            digging = false;
            for (int i = 0; i < diggers.length; i++) {
                if (diggers[i] != 0) {
                    diggers[i] = dig(diggers[i], steps, cameFrom);
                    digging = true;
                }
            }
        }
    }

    /** Returns the next room: a new one if there is any, else the one before, or 0 where the digger began. */
    private int dig(int room, int[] steps, int[] cameFrom) {
        int first = random.nextInt(steps.length);
        for (int turn = 0; turn < steps.length; turn++) {
            int step = steps[(first + turn) % steps.length];
            if (text[room + 2 * step] == '#') {
                text[room + step] = '.';
                text[room + 2 * step] = '.';
                cameFrom[room + 2 * step] = room;
                return room + 2 * step;
            }
        }
        return cameFrom[room];
    }

    private void label(int[] opening, String name) {
        int tile = opening[0];
        int step = opening[1];
        text[tile] = '.';
        text[Math.min(tile + step, tile + 2 * step)] = (byte) name.charAt(0);
        text[Math.max(tile + step, tile + 2 * step)] = (byte) name.charAt(1);
    }

    private int cell(int x, int y) {
        return (y + MARGIN) * stride() + x + MARGIN;
    }

    private int stride() {
        return side + 2 * MARGIN + 1;
    }
}
