package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.compile.CodeDigest;
import dev.tinsel.runner.host.ClassSource;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.PluginException;
import dev.tinsel.runner.host.PuzzleRef;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A place that may hold days: a jar, a source file, or the user's project. Nothing is built until it is asked for. */
public interface Origin {
    /** Code that the host can load, and the digest that its answers carry. */
    record Build(ClassSource source, CodeDigest code) {}

    /** Returns what the user knows it by, which no other origin shares. */
    String name();

    /** Returns a text that changes whenever its days may have. */
    String stamp();

    /** Returns a text that changes with whatever else may mend it, if it is broken. */
    String dependenciesStamp();

    /** Compiles it if need be, and throws {@link PluginException} if that fails. */
    Build build();

    /** Returns the build of one of its classes, which may have to be compiled on its own. */
    default Build build(Build whole, String className) {
        return whole;
    }

    /** Lists its classes. */
    default List<Reply.Found> scan(Host host, Build whole) {
        return host.ask(new Request.Scan(new PuzzleRef(whole.source(), "")));
    }

    /** Returns the file that the user keeps one of its classes in, if there is one. */
    default Optional<Path> file(String className) {
        return file();
    }

    /** Returns the file that the user keeps it in, if there is one. */
    default Optional<Path> file() {
        return Optional.empty();
    }

    /** Returns the day that its path names. */
    default Optional<Day> day() {
        return Optional.empty();
    }

    /** Returns the days that the names of its files tell. */
    default List<Day> namedDays() {
        return day().stream().toList();
    }

    /** Returns its one day and title, if they can be told without building it. */
    default Optional<Reply.Info> presumed() {
        return Optional.empty();
    }

    /** Tells whether it shows no sign of being a day, so that it may well be shared code. */
    default boolean mayBeHelper() {
        return false;
    }

    /** Returns why it offers no day, unless it was not meant to. */
    default Optional<String> whyEmpty() {
        return Optional.empty();
    }

    default boolean isBundled() {
        return false;
    }
}
