package dev.tinsel.runner.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.app.Application;
import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** A test of whole commands in this JVM, on a {@link FakeHost} and on the morning of 2024/5. */
public abstract class OnFakeHost {
    protected final FakeHost host = new FakeHost();
    protected final ByteArrayOutputStream output = new ByteArrayOutputStream();
    protected final ByteArrayOutputStream errors = new ByteArrayOutputStream();

    @TempDir
    protected Path workspace;

    @TempDir
    Path cache;

    /** Adds a jar, whose content only the runner's memory cares about, and an input for its day. */
    protected FakeHost.Script plugin(String jar, int year, int day, String title) throws IOException {
        write("plugins/" + jar, title);
        write(new Day(year, day).fill("inputs/{year}/{dd}.txt"), "in" + day);
        return host.add(jar, year, day, title);
    }

    protected void write(String name, String text) throws IOException {
        Files.createDirectories(workspace.resolve(name).getParent());
        Files.writeString(workspace.resolve(name), text);
    }

    protected int tinsel(String args) {
        output.reset();
        errors.reset();
        host.requests.clear();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                new PrintStream(output, true, UTF_8),
                new PrintStream(errors, true, UTF_8),
                false,
                false);
        Machine machine = new Machine(
                new Workspace(workspace),
                new Environment(
                        Map.of("XDG_CACHE_HOME", cache.toString(), "HOME", cache.toString(), "TINSEL_SITE", "none")),
                terminal,
                host,
                Clock.fixed(Instant.parse("2024-12-05T09:00:00Z"), ZoneOffset.UTC),
                time -> {});
        try (Application application = new Application(machine, options -> host)) {
            return application.run(args.split(" "));
        }
    }

    protected String out() {
        return output.toString(UTF_8);
    }

    protected String err() {
        return errors.toString(UTF_8);
    }

    /** Returns a field of each row of the JSON; of a row without it, the status. */
    @SuppressWarnings("unchecked")
    protected List<Object> column(String field) {
        Map<String, Object> json =
                new org.openqa.selenium.json.Json().toType(out(), org.openqa.selenium.json.Json.MAP_TYPE);
        return ((List<Map<String, Object>>) json.get("results"))
                .stream().map(row -> row.getOrDefault(field, row.get("status"))).toList();
    }
}
