package dev.tinsel.blizzard;

import dev.tinsel.api.Context;
import dev.tinsel.api.Point;
import dev.tinsel.api.view.Frame;
import dev.tinsel.api.view.Move;
import dev.tinsel.api.view.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One moment of the game.
 *
 * @param legs how often the valley must be crossed: 1 or 3
 * @param leg the crossing under way, from 1; one more than {@code legs} once the game is won
 * @param minute the minutes that have passed
 * @param expedition where the player stands
 */
record ValleyScene(Valley valley, int legs, int leg, long minute, Point expedition) implements Scene {
    private static final Move WAIT = Move.of("Wait", '/');
    private static final List<Move> MOVES =
            Stream.concat(Move.steps().stream(), Stream.of(WAIT)).toList();

    static Scene start(Valley valley, int part) {
        return new ValleyScene(valley, part == 1 ? 1 : 3, 1, 0, valley.entrance());
    }

    @Override
    public List<Move> moves() {
        return MOVES;
    }

    @Override
    public Optional<String> refusal(Move move) {
        Point next = move.from(expedition);
        if (next.y() < -1 || next.y() > valley.blizzards().height()) {
            return Optional.of("That way leads out of the valley.");
        }
        if (valley.isWall(next)) {
            return Optional.of("A wall is in the way.");
        }
        if (!valley.blizzards().obstaclesAt(next, minute + 1).isEmpty()) {
            return Optional.of("A blizzard arrives " + (move.equals(WAIT) ? "here" : "there") + " next minute.");
        }
        return Optional.empty();
    }

    @Override
    public ValleyScene after(Move move) {
        Point next = move.from(expedition);
        return new ValleyScene(valley, legs, next.equals(goalOf(leg)) ? leg + 1 : leg, minute + 1, next);
    }

    @Override
    public boolean isWon() {
        return leg > legs;
    }

    @Override
    public Optional<List<Move>> bestWay(Context context) {
        List<Move> moves = new ArrayList<>();
        for (ValleyScene scene = this; !scene.isWon(); ) {
            Optional<List<Point>> way = scene.restOfLeg(context);
            if (way.isEmpty()) {
                return Optional.empty();
            }
            for (Point next : way.get()) {
                Move move = Move.between(scene.expedition, next).orElse(WAIT);
                moves.add(move);
                scene = scene.after(move);
            }
        }
        return Optional.of(moves);
    }

    /**
     * Returns the points to the end of this leg. The quickest route may first go back to wait in the gap where the leg
     * began.
     */
    private Optional<List<Point>> restOfLeg(Context context) {
        Point shelter = goalOf(leg - 1);
        Optional<List<Point>> direct = way(context, minute, expedition, goalOf(leg));
        if (expedition.equals(shelter)) {
            return direct;
        }
        Optional<List<Point>> sheltered = way(context, minute, expedition, shelter)
                .flatMap(back -> way(context, minute + back.size(), shelter, goalOf(leg))
                        .map(on -> Stream.concat(back.stream(), on.stream()).toList()));
        return Stream.concat(direct.stream(), sheltered.stream()).min(Comparator.comparingInt(List::size));
    }

    /** Returns the points after the first on a quickest route. */
    private Optional<List<Point>> way(Context context, long departure, Point from, Point to) {
        return valley.routes(context, departure, from)
                .routeTo(to)
                .map(route -> route.states().subList(1, route.states().size()));
    }

    private Point goalOf(int anyLeg) {
        return anyLeg % 2 == 1 ? valley.exit() : valley.entrance();
    }

    @Override
    public Frame frame() {
        int shownLeg = Math.min(leg, legs);
        ValleyPicture picture = new ValleyPicture(valley, minute);
        if (legs > 1) {
            picture.leg(shownLeg + " of " + legs + ": " + (shownLeg == 2 ? "back to the entrance" : "to the exit"));
        }
        return picture.goal(goalOf(shownLeg)).expedition(expedition).frame();
    }

    @Override
    public Optional<Frame> frameAfter(long ticks) {
        return Optional.of(new ValleyPicture(valley, minute + ticks).frame());
    }
}
