package dev.tinsel.runner.core.host;

import dev.tinsel.runner.support.base.Ticker;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** What a {@link Request} can do in the JVM that runs plugins. Plugin code is to be run only within a call or a step. */
public interface Worker {
    /** Returns the clock that times plugins. */
    Ticker ticker();

    /** Returns the request's source, which is loaded if need be. */
    LoadedSource source();

    /** Returns the request's solution, and gives the current thread its context loader. */
    Solution solution();

    /** Gets ready for an input: if the source's code has been used, the JVM is tidied and the classes are loaded anew. */
    void startInput();

    /** Has the classes loaded anew, and leaves the JVM as it is. */
    void reload();

    /** Notes that the source's code has run, so that its static fields may hold anything. */
    void markUsed();

    /** Returns a place for what later requests need again. It is emptied whenever the classes are let go. */
    Map<Class<?>, Object> kept();

    /** Runs some code on a thread of its own, with the time-out, and puts what it throws into words. */
    <T> T call(Supplier<T> code);

    /**
     * Makes a call of parsing or a part, and tells of its beginning, its progress and what the probes saw.
     *
     * @param mostMillis counts where it is shorter than the usual time-out; without that, as under a debugger, it does not
     */
    <T> T step(Event.Began began, long mostMillis, LongSupplier statesExpanded, Supplier<T> code);

    /** Has an action get the time that a step has run, whenever that tells of its progress. The action may make a call. */
    void onProgress(LongConsumer action);

    /** Passes on an event. It is out when this returns, even if the next call ends the JVM. */
    void tell(Event event);

    /** Names what the plugin prints from now on. */
    void labelOutput(String label);

    /** Tells the plugin's code whether to stop. */
    boolean isCancelled();
}
