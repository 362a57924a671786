package dev.tinsel.runner.host.trace;

import dev.tinsel.api.internal.SearchTrace;
import dev.tinsel.api.internal.SearchWatcher;
import dev.tinsel.runner.host.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Keeps the searches that began first and those that ended last, and thins the largest when together they hold too much. */
public final class Recorder implements SearchWatcher {
    static final int KEPT_AT_EACH_END = 25;
    static final int MOST_VISITS = 2 * Recording.MOST_VISITS;

    private final Places places = new Places();
    private final List<Recording> first = new ArrayList<>();
    private final Set<Recording> last = new LinkedHashSet<>();
    private long begun;

    @Override
    public synchronized SearchTrace begin(Object source, String method) {
        Recording recording = new Recording(++begun, method, places, this::ended);
        if (begun <= KEPT_AT_EACH_END) {
            first.add(recording);
        } else {
            makeLast(recording);
        }
        return recording;
    }

    /** Returns what has been recorded so far. It calls the states' {@code toString}. */
    public Trace trace() {
        List<Recording> recordings;
        long count;
        synchronized (this) {
            recordings = all();
            count = begun;
        }
        recordings.sort(Comparator.comparingLong(Recording::number));
        return new Trace(count, recordings.stream().map(Recording::search).toList());
    }

    private synchronized void ended(Recording recording) {
        if (recording.number() > KEPT_AT_EACH_END) {
            makeLast(recording);
        }
        List<Recording> all = all();
        while (all.stream().mapToInt(Recording::size).sum() > MOST_VISITS) {
            Collections.max(all, Comparator.comparingInt(Recording::size)).thin();
        }
    }

    private void makeLast(Recording recording) {
        last.remove(recording);
        last.add(recording);
        if (last.size() > KEPT_AT_EACH_END) {
            last.remove(last.iterator().next());
        }
    }

    private List<Recording> all() {
        List<Recording> all = new ArrayList<>(first);
        all.addAll(last);
        return all;
    }
}
