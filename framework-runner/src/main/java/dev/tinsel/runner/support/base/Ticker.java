package dev.tinsel.runner.support.base;

/** The clock that times plugins. A worker is sent the runner's, so there it must be an enum or a record. */
@FunctionalInterface
public interface Ticker {
    /** Returns nanoseconds since some fixed moment. */
    long nanos();

    /** The machine's own. */
    enum Real implements Ticker {
        INSTANCE;

        @Override
        public long nanos() {
            return System.nanoTime();
        }
    }
}
