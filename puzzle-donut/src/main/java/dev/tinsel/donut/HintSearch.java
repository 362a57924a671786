package dev.tinsel.donut;

import dev.tinsel.api.Context;
import dev.tinsel.api.Point;
import dev.tinsel.api.search.LevelGraph;
import dev.tinsel.api.search.OnLevel;
import dev.tinsel.api.view.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the fewest moves that win from a scene. The player may be on any level, but the kernel's search starts on level
 * 0. So the graph begins with a chain of descents of cost 0, which leads down to the player.
 */
final class HintSearch {
    /**
     * A tile, or a link of the chain that leads down to it.
     *
     * @param above the descents that remain to the player's level; 0 for a real tile
     */
    private record Place(Point tile, int above) {}

    private final Context context;
    private final MazeScene scene;
    private final PortalGraph graph;

    HintSearch(Context context, MazeScene scene) {
        this.context = context;
        this.scene = scene;
        this.graph = PortalGraph.of(context, scene.maze(), scene.tile());
    }

    Optional<List<Move>> bestWay() {
        return context.search()
                .from(new Place(scene.tile(), scene.level()))
                .levels(this::edges)
                .routeTo(place -> place.above() == 0 && scene.maze().isEnd(place.tile()))
                .map(route -> moves(
                        route.states().subList(scene.level(), route.states().size())));
    }

    private void edges(Place place, LevelGraph.Edges<Place> next) {
        if (place.above() > 0) {
            next.descend(new Place(place.tile(), place.above() - 1), 0);
            return;
        }
        graph.walks().successors(place.tile(), (tile, steps) -> next.stay(new Place(tile, 0), steps));
        for (Portal portal : scene.maze().portalsAt(place.tile())) {
            Place farEnd = new Place(portal.farEnd(), 0);
            switch (scene.levelChange(portal)) {
                case 1 -> next.descend(farEnd, 1);
                case -1 -> next.ascend(farEnd, 1);
                default -> next.stay(farEnd, 1);
            }
        }
    }

    private List<Move> moves(List<OnLevel<Place>> stops) {
        List<Move> moves = new ArrayList<>();
        for (int i = 1; i < stops.size(); i++) {
            Point from = stops.get(i - 1).place().tile();
            Point to = stops.get(i).place().tile();
            int change = stops.get(i).level() - stops.get(i - 1).level();
            Optional<Portal> jump = scene.maze().portalsAt(from).stream()
                    .filter(portal -> portal.farEnd().equals(to) && scene.levelChange(portal) == change)
                    .findFirst();
            moves.addAll(jump.map(portal -> List.of(Move.step(portal.here().outwards())))
                    .orElseGet(() -> walk(from, to)));
        }
        return moves;
    }

    private List<Move> walk(Point from, Point to) {
        List<Point> tiles = graph.walks().route(from, to).orElseThrow().states();
        return IntStream.range(1, tiles.size())
                .mapToObj(i -> Move.between(tiles.get(i - 1), tiles.get(i)).orElseThrow())
                .toList();
    }
}
