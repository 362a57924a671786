package dev.tinsel.runner.solve;

import dev.tinsel.runner.host.Fault;
import dev.tinsel.runner.host.Host;
import dev.tinsel.runner.host.Ref;
import dev.tinsel.runner.host.Reply;
import dev.tinsel.runner.host.Request;
import dev.tinsel.runner.plugin.PluginException;
import dev.tinsel.runner.plugin.Source;
import dev.tinsel.runner.plugin.SourceFinder;
import dev.tinsel.runner.terminal.Terminal;
import dev.tinsel.runner.workspace.Day;
import dev.tinsel.runner.workspace.Settings;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.slf4j.Logger;

/** Asks the host what each source holds. A source or class that fails costs only itself. */
public final class Discovery {
    private final SourceFinder finder;
    private final Host host;
    private final List<String> hidden;
    private final Terminal terminal;
    private final Logger log;

    @Inject
    Discovery(SourceFinder finder, Host host, Settings settings, Terminal terminal, Logger log) {
        this.finder = finder;
        this.host = host;
        this.hidden = settings.list("hide");
        this.terminal = terminal;
        this.log = log;
    }

    public Catalog discover() {
        List<Plugin> plugins = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (SourceFinder.Candidate candidate : finder.find()) {
            String name = candidate.name();
            if (!hidden.contains(name) && !hidden.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))))) {
                terminal.progress("Loading " + name);
                try {
                    plugins.addAll(toldApart(describe(candidate, problems)));
                } catch (PluginException e) {
                    problems.add(new Problem(name, e.text(), 1));
                } catch (Fault fault) {
                    problems.add(problem(name, fault));
                }
            }
        }
        terminal.progress("");
        for (String name : hidden) {
            plugins.removeIf(plugin -> plugin.isFrom(name));
        }
        plugins.sort((one, other) -> one.day().compareTo(other.day()));
        return new Catalog(plugins, problems);
    }

    private List<Plugin> describe(SourceFinder.Candidate candidate, List<Problem> problems) {
        Source source = candidate.source().get();
        List<Plugin> plugins = new ArrayList<>();
        for (String className : host.ask(new Request.Scan(new Ref(source, "")))) {
            Ref ref = new Ref(source, className);
            try {
                Reply.Info info = host.ask(new Request.Describe(ref));
                log.debug("Found {} in {}", className, source.name());
                plugins.add(new Plugin(
                        ref, new Day(info.year(), info.day()), info.title(), source.name(), candidate.bundled()));
            } catch (Fault fault) {
                problems.add(problem(source.name(), fault));
            }
        }
        return plugins;
    }

    private static List<Plugin> toldApart(List<Plugin> ofOneSource) {
        List<Plugin> named = new ArrayList<>();
        for (Plugin plugin : ofOneSource) {
            int sameDay = 0;
            for (Plugin other : ofOneSource) {
                sameDay += other.day().equals(plugin.day()) ? 1 : 0;
            }
            String source = plugin.source() + (sameDay > 1 ? ":" + plugin.ref().className() : "");
            named.add(new Plugin(plugin.ref(), plugin.day(), plugin.title(), source, plugin.bundled()));
        }
        return named;
    }

    private static Problem problem(String source, Fault fault) {
        return new Problem(source, fault.failure().message(), fault.failure().trace(), 1);
    }
}
