package dev.tinsel.runner.site;

import dev.tinsel.runner.core.catalog.Plugin;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputFolder;
import dev.tinsel.runner.core.input.InputProvider;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Downloads an input that the workspace lacks, and saves it where {@code run} looks and git does not. */
public final class SiteInputs implements InputProvider {
    private final Site site;
    private final EventCalendar calendar;
    private final Workspace workspace;
    private final InputFolder folder;
    private final Terminal terminal;
    /** The day whose download failed. What stopped it would stop the next, so the site is left in peace. */
    private @Nullable Day failed;

    @Inject
    SiteInputs(Site site, EventCalendar calendar, Workspace workspace, InputFolder folder, Terminal terminal) {
        this.site = site;
        this.calendar = calendar;
        this.workspace = workspace;
        this.folder = folder;
        this.terminal = terminal;
    }

    @Override
    public List<PuzzleInput> find(Plugin plugin) {
        Day day = plugin.day();
        try {
            calendar.requireOpen(day);
            if (failed != null) {
                throw new UserError("Not fetched, since fetching " + failed + " failed.");
            }
            failed = day;
            PuzzleInput input = download(day);
            failed = null;
            terminal.note("Saved the input of " + day + " as " + input.name() + ".");
            return List.of(input);
        } catch (UserError e) {
            throw new InputException(e.text(), true);
        }
    }

    PuzzleInput download(Day day) {
        calendar.requireOpen(day);
        String name = folder.pathOf(day);
        Path file = workspace.resolve(name);
        terminal.progress("Fetching " + day);
        byte[] input = site.input(day);
        folder.prepare(day);
        try {
            SafeFiles.create(file, input);
        } catch (IOException e) {
            throw UserError.cannot("save", name, e);
        }
        return PuzzleInput.ofFile(name, file);
    }
}
