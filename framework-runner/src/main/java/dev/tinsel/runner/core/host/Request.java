package dev.tinsel.runner.core.host;

/**
 * What a host can be asked. Each request carries all that it needs, so a new host can serve it as well as the old. To
 * reach a worker, it and its reply must be records that {@link Codec} can write.
 *
 * @param <R> the reply
 */
public interface Request<R> {
    PuzzleRef ref();

    /** Does the work, in the JVM that runs plugins. */
    R serve(Worker worker);

    /** Returns what the plugin is doing meanwhile, for a message. */
    String activity();

    /** Returns how a message about this request starts. */
    default String subject() {
        return activity() + " in " + ref().source().nameFor(1);
    }

    /** Tells whether a failure is about loading, so that its message stands without the {@link #subject}. */
    default boolean isLoading() {
        return false;
    }

    /** Returns how long this may take, given the time-out for one call. */
    default long allowanceMillis(long timeoutMillis) {
        return timeoutMillis;
    }

    /** Returns what is left to do after an event. */
    default Request<R> after(Event event) {
        return this;
    }
}
