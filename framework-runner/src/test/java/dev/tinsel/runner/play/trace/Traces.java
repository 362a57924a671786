package dev.tinsel.runner.play.trace;

import dev.tinsel.api.Context;
import dev.tinsel.api.internal.Observation;
import dev.tinsel.api.search.Search;
import java.util.function.Consumer;

/** Records searches as the page's worker does. */
public final class Traces {
    private Traces() {}

    public static Trace of(Consumer<Search> searches) {
        Recorder recorder = new Recorder(() -> {});
        Observation observation = Observation.start(recorder);
        try (observation) {
            searches.accept(Context.create().search());
        }
        return recorder.trace();
    }
}
