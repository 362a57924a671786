import dev.tinsel.api.Input;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** The machine of 2019. It is no day, so any day may use it. */
final class Intcode {
    /** For each parameter, counting from 1, the place of its mode among an instruction's digits. */
    private static final int[] MODE_PLACE = {0, 100, 1_000, 10_000};

    private final Deque<Long> inputs = new ArrayDeque<>();
    private long[] memory;
    private int pointer;
    private long base;

    Intcode(Input program) {
        memory = program.numbers();
    }

    /** Runs on until it halts or needs more than these inputs, and returns what it put out meanwhile. */
    List<Long> run(long... values) {
        Arrays.stream(values).forEach(inputs::add);
        List<Long> outputs = new ArrayList<>();
        while (!hasHalted() && !(opcode() == 3 && inputs.isEmpty())) {
            pointer = execute(outputs);
        }
        return outputs;
    }

    boolean hasHalted() {
        return opcode() == 99;
    }

    /** Carries out one instruction, and returns the address of the next. */
    private int execute(List<Long> outputs) {
        return switch (opcode()) {
            case 1 -> write(3, Math.addExact(read(1), read(2)));
            case 2 -> write(3, Math.multiplyExact(read(1), read(2)));
            case 3 -> write(1, inputs.remove());
            case 4 -> {
                outputs.add(read(1));
                yield pointer + 2;
            }
            case 5 -> read(1) != 0 ? Math.toIntExact(read(2)) : pointer + 3;
            case 6 -> read(1) == 0 ? Math.toIntExact(read(2)) : pointer + 3;
            case 7 -> write(3, read(1) < read(2) ? 1 : 0);
            case 8 -> write(3, read(1) == read(2) ? 1 : 0);
            case 9 -> {
                base += read(1);
                yield pointer + 2;
            }
            default -> throw unknownInstruction();
        };
    }

    private int opcode() {
        return (int) (at(pointer) % 100);
    }

    private long read(int parameter) {
        return at(address(parameter));
    }

    /** Stores a result. Its parameter is an instruction's last, so this returns the address of the next. */
    private int write(int parameter, long value) {
        int address = address(parameter);
        if (address >= memory.length) {
            memory = Arrays.copyOf(memory, 2 * address);
        }
        memory[address] = value;
        return pointer + parameter + 1;
    }

    private int address(int parameter) {
        return switch ((int) (at(pointer) / MODE_PLACE[parameter] % 10)) {
            case 0 -> Math.toIntExact(at(pointer + parameter));
            case 1 -> pointer + parameter;
            case 2 -> Math.toIntExact(base + at(pointer + parameter));
            default -> throw unknownInstruction();
        };
    }

    private long at(int address) {
        return address < memory.length ? memory[address] : 0;
    }

    private IllegalStateException unknownInstruction() {
        return new IllegalStateException("Address " + pointer + " holds " + at(pointer) + ", which is no instruction");
    }
}
