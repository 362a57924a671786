package dev.tinsel.api;

import dev.tinsel.api.search.Search;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Gives a part the search kernel, the options and the run's cancellation. It is safe to share between threads. */
public final class Context {
    private final Map<String, String> options;
    private final Search search;

    private Context(Map<String, String> options, BooleanSupplier cancelled) {
        this.options = Map.copyOf(options);
        this.search = Search.cancelledWhen(cancelled);
    }

    /** Makes a context for a test: it has no options, and interrupting a thread cancels that thread's work. */
    public static Context create() {
        return of(Map.of());
    }

    /** Makes a context like {@link #create()}, with options. */
    public static Context of(Map<String, String> options) {
        return of(options, () -> Thread.currentThread().isInterrupted());
    }

    /** Makes a context with options, whose work is cancelled once the supplier says so. */
    public static Context of(Map<String, String> options, BooleanSupplier cancelled) {
        return new Context(options, cancelled);
    }

    /** Returns the search kernel, bound to this run's cancellation. */
    public Search search() {
        return search;
    }

    /**
     * Lets a long loop of the plugin's own stop when its time is up. Searches do this by themselves.
     *
     * @throws CancellationException if the run is cancelled
     */
    public void checkCancelled() {
        search.checkCancelled();
    }

    /**
     * Returns a constant that an example or {@code --option} may set, such as a number of rounds.
     *
     * @throws IllegalArgumentException if the option is set to something other than a whole number
     */
    public long option(String name, long otherwise) {
        String value = options.get(name);
        try {
            return value == null ? otherwise : Long.parseLong(value);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("The option " + name + " must be a whole number, not " + value, e);
        }
    }

    /** Returns a text that an example or {@code --option} may set. */
    public String option(String name, String otherwise) {
        return options.getOrDefault(name, otherwise);
    }
}
