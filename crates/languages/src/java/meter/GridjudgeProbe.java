import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.util.Collection;
import java.util.Map;

/** What a metered solution calls. The exchange file's layout is in probe/meter.rs. */
final class GridjudgeProbe {
    private static final LongBuffer SLOTS = mapped();

    private GridjudgeProbe() {
    }

    static void hit(int slot) {
        SLOTS.put(0, slot);
        SLOTS.put(slot, SLOTS.get(slot) + 1);
    }

    static boolean due(int slot) {
        long rounds = SLOTS.get(slot);
        return rounds < 64 || rounds % 251 == 0;
    }

    /** The last value only closes the list. */
    static void look(String names, Object... values) {
        int slot = (int) SLOTS.get(0) + 1;
        for (int index = 0; index < values.length - 1; index++, slot += 2) {
            Object given = values[index];
            Object value = given instanceof Map ? ((Map<?, ?>) given).keySet() : given;
            if (value instanceof Integer || value instanceof Long) {
                SLOTS.put(slot + 1, ((Number) value).longValue()).put(slot, 1);
            } else if (value instanceof Boolean) {
                SLOTS.put(slot + 1, (Boolean) value ? 1 : 0).put(slot, 2);
            } else if (value instanceof Collection) {
                SLOTS.put(slot + 1, ((Collection<?>) value).size()).put(slot, 3);
            }
        }
    }

    private static LongBuffer mapped() {
        try (RandomAccessFile file = new RandomAccessFile("gridjudge.probe", "rw")) {
            return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length())
                    .order(ByteOrder.nativeOrder()).asLongBuffer();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
