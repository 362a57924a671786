package dev.tinsel.runner.adopt.program;

import dev.tinsel.api.Context;
import dev.tinsel.runner.core.host.Parts;
import dev.tinsel.runner.source.methods.EntryPoint;
import dev.tinsel.runner.source.methods.EntryPoints;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a day's part methods in their {@link ProgramEnvironment}: guarded, and with what they print and read noted. */
record GuardedParts(Parts methods, EntryPoints entries, ProgramEnvironment environment) implements Parts {
    @Override
    public Runnable ready(int part, Context context) {
        EntryPoint entry = entries.of(part);
        if (entry == null) {
            return () -> {};
        }
        environment.startPart(part, entry);
        Runnable call = environment.around(() -> methods.ready(part, context));
        Supplier<@Nullable Object> code = () -> {
            call.run();
            return null;
        };
        return () -> {
            try {
                environment.run(entry, code);
            } catch (Throwable failure) {
                environment.reads.startCall();
                throw failure;
            }
        };
    }

    @Override
    public Outcome outcome(int part) {
        try {
            return methods.outcome(part);
        } finally {
            environment.reads.startCall();
        }
    }
}
