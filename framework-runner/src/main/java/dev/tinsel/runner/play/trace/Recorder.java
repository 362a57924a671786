package dev.tinsel.runner.play.trace;

import dev.tinsel.api.internal.SearchObserver;
import dev.tinsel.api.internal.SearchTrace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Keeps the searches that began first and those that ended last, and thins the largest when together they hold too much. */
final class Recorder implements SearchObserver {
    static final int KEPT_AT_EACH_END = 25;
    static final int MOST_VISITS = 2 * VisitSample.MOST_VISITS;

    /** Runs on a search's thread each time that its states have doubled. */
    final Runnable whenDoubled;

    private final List<Recording> first = new ArrayList<>();
    private final Set<Recording> last = new LinkedHashSet<>();

    private long begun;

    Recorder(Runnable whenDoubled) {
        this.whenDoubled = whenDoubled;
    }

    @Override
    public synchronized SearchTrace begin(Object source, String method, LongSupplier expanded) {
        Recording recording = new Recording(++begun, method, expanded, this);
        if (begun <= KEPT_AT_EACH_END) {
            first.add(recording);
        } else {
            makeLast(recording);
        }
        return recording;
    }

    /** Returns what has been recorded so far. It calls the states' {@code toString}. */
    Trace trace() {
        List<Recording> recordings;
        long count;
        synchronized (this) {
            recordings = all();
            count = begun;
        }
        Stream<Recording> inOrder = recordings.stream().sorted(Comparator.comparingLong(Recording::searchNumber));
        return new Trace(count, inOrder.map(Recording::search).toList());
    }

    synchronized void ended(Recording recording) {
        if (recording.searchNumber() > KEPT_AT_EACH_END) {
            makeLast(recording);
        }
        List<Recording> all = all();
        while (all.stream().mapToInt(Recording::size).sum() > MOST_VISITS) {
            Collections.max(all, Comparator.comparingInt(Recording::size)).thin();
        }
    }

    private void makeLast(Recording recording) {
        last.remove(recording);
        if (last.size() == KEPT_AT_EACH_END) {
            // One that has not ended goes last, since it may be the one that fails.
            last.remove(last.stream()
                    .filter(Recording::hasEnded)
                    .findFirst()
                    .orElse(last.iterator().next()));
        }
        last.add(recording);
    }

    private List<Recording> all() {
        return Stream.concat(first.stream(), last.stream()).toList();
    }
}
