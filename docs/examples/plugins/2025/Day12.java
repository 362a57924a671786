import dev.tinsel.api.Grid;
import dev.tinsel.api.Input;
import dev.tinsel.api.Point;
import dev.tinsel.api.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * A record that ends in a list. Packing shapes is hard in general, and this does not try. It relies on what is true of
 * the real inputs: a region either has a square of its own for each present, or has fewer cells than the presents. For
 * any other region it throws, as it does on the puzzle's own example. The day has no second part.
 */
class Day12 {
    private static final int SIDE = 3;

    record Region(int width, int length, List<Integer> quantities) {}

    /** The cells that each shape covers. */
    private final List<Integer> areas = new ArrayList<>();

    long part1(Input input) {
        List<Input> blocks = input.blocks();
        if (blocks.size() < 2) {
            throw input.error("Expected some shapes, a blank line, and then the regions.");
        }
        for (Input block : blocks.subList(0, blocks.size() - 1)) {
            Grid shape = block.grid();
            if (shape.width() != SIDE || shape.height() != 1 + SIDE) {
                throw shape.error(Point.ORIGIN, "Expected an index, and under it a shape of 3 by 3.");
            }
            areas.add(shape.findAll("#").size());
        }
        return blocks.get(blocks.size() - 1).lines().stream().filter(this::fits).count();
    }

    private boolean fits(Span line) {
        Region region = line.as(Region.class);
        if (region.quantities().size() != areas.size()) {
            throw line.error("Expected a quantity for each of the " + areas.size() + " shapes.");
        }
        long presents = 0;
        long cells = 0;
        for (int shape = 0; shape < areas.size(); shape++) {
            presents += region.quantities().get(shape);
            cells += (long) region.quantities().get(shape) * areas.get(shape);
        }
        if (presents <= (long) (region.width() / SIDE) * (region.length() / SIDE)) {
            return true;
        }
        if (cells > (long) region.width() * region.length()) {
            return false;
        }
        throw new IllegalStateException("Only packing the presents would decide whether they fit " + line);
    }
}
