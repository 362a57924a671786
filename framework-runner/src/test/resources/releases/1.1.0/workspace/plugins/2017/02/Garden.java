import dev.tinsel.api.*;
import java.util.*;

class Garden {
    OptionalLong part1(Grid map, Context context) {
        return context.search().from(map.find('S')).bfs(map.steps(".E")).costTo(map.find('E')::equals);
    }

    Optional<String> part2(List<String> lines) {
        return lines.stream().filter(line -> line.contains("?")).findFirst();
    }
}
