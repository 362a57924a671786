package dev.tinsel.runner.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.app.CommandComponent;
import dev.tinsel.runner.app.Machine;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.cli.Cli;
import dev.tinsel.runner.compile.SourceCache;
import dev.tinsel.runner.input.InputSnapshot;
import dev.tinsel.runner.input.PuzzleInput;
import dev.tinsel.runner.store.KnownAnswers;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test that runs commands in process against a stand-in site, on a clock that moves only when the runner sleeps. */
abstract class AtTheSite {
    @TempDir
    Path folder;

    StandInSite site;
    Map<String, String> variables;
    Instant now = Instant.parse("2025-12-03T04:58:30Z");
    String said;

    @BeforeEach
    void startSite() throws IOException {
        site = new StandInSite();
        variables = new HashMap<>(site.environment());
        variables.put("HOME", folder.resolve("home").toString());
    }

    @AfterEach
    void stopSite() {
        site.close();
    }

    int tinsel(String args) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream output = new PrintStream(bytes, true, UTF_8);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), output, output, false, false);
        Clock clock = ((InstantSource) () -> now).withZone(ZoneOffset.UTC);
        Machine machine = new Machine(
                new Workspace(folder),
                new Environment(variables),
                terminal,
                () -> 0,
                clock,
                time -> now = now.plus(time));
        SourceCache sources = new SourceCache(machine.environment(), terminal);
        int status =
                new Cli(terminal, CommandComponent.commands(machine, limits -> null, sources)).run(args.split(" "));
        said = bytes.toString(UTF_8);
        assertThat(said).doesNotContain(StandInSite.TOKEN, "Exception");
        return status;
    }

    void write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    static String hash(String input) {
        return InputSnapshot.read(new PuzzleInput("", false, () -> input.getBytes(UTF_8)))
                .hash();
    }

    /** Returns the known answer of 2022/1 for an input, or null. */
    String known(int part, String input) {
        String key = KnownAnswers.key(new Day(2022, 1), part, hash(input));
        return new KnownAnswers(new Workspace(folder)).read().get(key);
    }

    /** Does what run --accept would. */
    void accept(int part, String input, String answer) {
        String key = KnownAnswers.key(new Day(2022, 1), part, hash(input));
        new KnownAnswers(new Workspace(folder)).record(Map.of(key, answer), true);
    }
}
