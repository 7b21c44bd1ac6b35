#include "core/platform/filecontent.h"
#include "tests/core/runner/vulkan/lavapipe.h"
#include "tests/support/testmain.h"

#include <QTemporaryDir>

using namespace clgauge;
using namespace clgauge::test;

// Khronos's validation layer, with its checks of synchronization, watches every test.
class VulkanValidationTest : public QObject
{
    Q_OBJECT

    QString complaints() const { return QString::fromUtf8(readFile(m_folder.filePath("log"))); }

    QTemporaryDir m_folder;
    vulkan::DeviceFacts m_facts;

private slots:
    void initTestCase()
    {
        CLGAUGE_NEED(systemLavapipe(), "lavapipe");
        if (!QFile::exists("/usr/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json"))
            QSKIP("This needs Khronos's validation layer.");
        writeFile(m_folder.filePath("vk_layer_settings.txt"),
                  "khronos_validation.debug_action = VK_DBG_LAYER_ACTION_LOG_MSG\n"
                  "khronos_validation.report_flags = error,warn\n"
                  "khronos_validation.enables = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT,"
                  "VALIDATION_CHECK_ENABLE_SYNCHRONIZATION_VALIDATION_QUEUE_SUBMIT\n"
                  "khronos_validation.log_filename = "
                      + m_folder.filePath("log").toUtf8() + '\n');
        qputenv("VK_LAYER_SETTINGS_PATH", m_folder.path().toUtf8());
        m_facts = vulkan::DeviceFacts::of(loadVulkanDriver(systemLavapipe(), "VK_LAYER_KHRONOS_validation"));
    }

    // Of tests that differ only in a width or a layout, one also tries the shapes that are meant for GPUs.
    void findsNothingInAnyTest()
    {
        std::optional<vulkan::Measurer> measurer(std::in_place, m_facts.info.handle, [](const protocol::Progress&) {});
        static const QRegularExpression repeats(
            R"(\.x[12]$|gemm\.(nn|tn|tt)|^int\.i(8|16|64)|^fp64|^blas\.d(copy|axpy|dot))");
        for (const QString& id : Catalog::of(Api::Vulkan).allIds()) {
            const vulkan::Benchmark* benchmark = vulkanBenchmark(id);
            if (!benchmark)
                QVERIFY(measurer->measure({id}).reading.status != Status::Error);
            if (!benchmark || id.startsWith("matrix") || id.startsWith("bf16"))
                continue;
            const QList<vulkan::Shape> shapes = benchmark->shapes(m_facts);
            for (const vulkan::Shape& shape : id.contains(repeats) ? shapes.last(1) : shapes) {
                if (shape.localBytes > m_facts.localBytes)
                    continue;
                const Reading reading = measurer->measure({id, smallestTuning(*benchmark, m_facts, shape)}).reading;
                QVERIFY2(reading.status == Status::Ok, qPrintable(id + ": " + reading.note.english));
                QVERIFY2(complaints().isEmpty(), qPrintable(id + ": " + complaints()));
            }
        }
        measurer.reset();
        QCOMPARE(complaints(), "");
    }

    void findsNothingInMoreGroupsThanFitInARow()
    {
        vulkan::Session session(m_facts.info.handle, [](const protocol::Progress&) {});
        const qint64 groups = 4 * 40'000;
        const vulkan::Buffer out = session.upload(std::vector<quint32>(groups));
        session.kernel(session.build("compile.comp"), groups, out).enqueue();
        QCOMPARE(std::ranges::count(session.read<quint32>(out, groups), 0), 0);
        QCOMPARE(complaints(), "");
    }

    void wouldFindAMissingBarrier()
    {
        const vulkan::Session session(m_facts.info.handle, [](const protocol::Progress&) {});
        const vulkan::Buffer buffer = session.buffer(4);
        const vk::CommandBuffer commands = session.queue().next(buffer);
        commands.fillBuffer(buffer.handle(), 0, 4, 1);
        commands.fillBuffer(buffer.handle(), 0, 4, 2);
        session.finish();
        QVERIFY2(complaints().contains("SYNC-HAZARD"), qPrintable(complaints()));
    }
};

CLGAUGE_TEST(VulkanValidationTest)

#include "vulkanvalidationtest.moc"
