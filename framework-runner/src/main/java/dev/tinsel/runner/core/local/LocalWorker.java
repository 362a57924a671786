package dev.tinsel.runner.core.local;

import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.host.LoadedSource;
import dev.tinsel.runner.core.host.PuzzleRef;
import dev.tinsel.runner.core.host.Solution;
import dev.tinsel.runner.core.host.Worker;
import dev.tinsel.runner.support.base.Ticker;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** What one request is served with. */
record LocalWorker(PuzzleRef ref, CurrentSource current, Ticker ticker, PluginCalls calls) implements Worker {
    @Override
    public LoadedSource source() {
        return current.get();
    }

    @Override
    public Solution solution() {
        return current.get().solution(ref.className());
    }

    @Override
    public void startInput() {
        current.startInput();
    }

    @Override
    public void reload() {
        current.unload();
    }

    @Override
    public void markUsed() {
        current.markUsed();
    }

    @Override
    public Map<Class<?>, Object> kept() {
        return current.kept();
    }

    @Override
    public <T> T call(Supplier<T> code) {
        return calls.call(code);
    }

    @Override
    public <T> T step(Event.Began began, long mostMillis, LongSupplier statesExpanded, Supplier<T> code) {
        return calls.step(began, mostMillis, statesExpanded, code);
    }

    @Override
    public void onProgress(LongConsumer action) {
        calls.onProgress(action);
    }

    @Override
    public void tell(Event event) {
        calls.tell(event);
    }

    @Override
    public void labelOutput(String label) {
        current.labelOutput(label);
    }

    @Override
    public boolean isCancelled() {
        return calls.isCancelled();
    }
}
