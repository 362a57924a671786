package dev.tinsel.blizzard;

import java.util.Random;

/** Makes valleys as crowded as the real ones. Equal arguments give equal valleys on every JDK. */
final class ValleyGenerator {
    private static final String CELLS = ".<><>^v^v";

    private ValleyGenerator() {}

    static String generate(int width, int height, long seed) {
        Random random = new Random(seed);
        StringBuilder map = new StringBuilder("#.").append("#".repeat(width)).append('\n');
        for (int y = 0; y < height; y++) {
            map.append('#');
            for (int x = 0; x < width; x++) {
                boolean belowGap = x == 0 || x == width - 1;
                map.append(CELLS.charAt(random.nextInt(belowGap ? CELLS.indexOf('^') : CELLS.length())));
            }
            map.append("#\n");
        }
        return map.append("#".repeat(width)).append(".#\n").toString();
    }
}
