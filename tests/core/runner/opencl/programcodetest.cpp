#include "core/platform/filecontent.h"
#include "core/runner/opencl/inspection/amdmetadata.h"
#include "core/runner/opencl/inspection/nvidiacode.h"
#include "tests/support/testmain.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace clgauge;
using opencl::ProgramCode;

// Replays what compilers of real GPUs wrote.
class ProgramCodeTest : public QObject
{
    Q_OBJECT

    static QByteArray sample(const QString& name)
    {
        return readFile(CLGAUGE_SOURCE_DIR "/tests/core/runner/samples/" + name);
    }

private slots:
    // Clang 14 made it for gfx900. Its second kernel holds 24 floats, with a limit of 16 registers.
    void readsAmdsNote()
    {
        const ProgramCode code = ProgramCode::of("a container's header" + sample("gfx900.bin"));
        const KernelCode crowded = code.kernel("crowded", {"small"});
        QCOMPARE(crowded.registers, 16);
        QCOMPARE(crowded.scalarRegisters, 12);
        QCOMPARE(crowded.spillBytes, 36);
        QCOMPARE(crowded.codeBytes, 0x418);
        QVERIFY(crowded.isMachineCode);
        QCOMPARE(code.kernel("small", {"crowded"}).spillBytes, 0);
    }

    void readsNvidiasLog()
    {
        const auto kernels = opencl::kernelsInPtxasLog(R"(
ptxas info    : 0 bytes gmem
ptxas info    : Compiling entry function 'gemm' for 'sm_90a'
ptxas info    : Function properties for gemm
ptxas         .     80 bytes stack frame, 160 bytes spill stores, 80 bytes spill loads
ptxas info    : Used 255 registers, used 1 barriers, 16512 bytes smem
ptxas info    : Compiling entry function 'transpose' for 'sm_90a'
ptxas info    : Function properties for transpose
ptxas         .     0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
ptxas info    : Used 28 registers, used 1 barriers, 4228 bytes smem)");
        QCOMPARE(kernels["gemm"].registers, 255);
        QCOMPARE(kernels["gemm"].spillBytes, 160);
        QCOMPARE(kernels["transpose"].registers, 28);
        QCOMPARE(kernels["transpose"].spillBytes, 0);
    }

    // The blur kernel, as driver 580 cached it for an H100.
    void findsNvidiasMachineCodeByItsToken()
    {
        const QTemporaryDir cache;
        const QDateTime start = QDateTime::currentDateTimeUtc().addSecs(-60);
        QDir(cache.path()).mkpath("3/a");
        writeFile(cache.filePath("3/a/entry"), sample("h100-cache-entry.bin"));
        QVERIFY(opencl::cachedElfIn(cache.path(), "another token", start).isEmpty());

        ProgramCode code;
        code.setBinary(opencl::cachedElfIn(cache.path(), "c9be755adbeb4b25a149a51cc63e4015", start));
        QCOMPARE(code.kernel("blur", {}).codeBytes, 6272);
        QCOMPARE(code.kernel("other", {"blur"}).codeBytes, 0);
    }

    void intermediateCodeIsHashedWithoutItsComments()
    {
        const auto kernelOf = [](const QByteArray& text) { return ProgramCode::of(text + '\0').kernel("k", {}); };
        const KernelCode first = kernelOf("// Build 1\n.target sm_90\nadd;\n");
        QVERIFY(!first.isMachineCode && !first.codeBytes);
        QCOMPARE(kernelOf("// Build 2\n.target sm_90\nadd;\n").hash, first.hash);
        QVERIFY(kernelOf("// Build 1\n.target sm_90\nmul;\n").hash != first.hash);
        QVERIFY(kernelOf({}).hash.isEmpty());
    }

    void damagedBinariesTellLessButDoNoHarm()
    {
        QRandomGenerator random(14);
        const QByteArray whole = sample("gfx900.bin");
        for (int round = 0; round < 2000; ++round) {
            QByteArray bytes = round % 4 == 0 ? whole.left(random.bounded(1, int(whole.size()))) : whole;
            for (int i = 0; i < 8; ++i)
                bytes[random.bounded(int(bytes.size()))] = static_cast<char>(random.bounded(256));
            QVERIFY(ProgramCode::of(bytes).kernel("crowded", {}).codeBytes.value_or(0) <= 16 * whole.size());
        }
        QVERIFY(opencl::kernelsInAmdMetadata("\xdd\xff\xff\xff\xff").isEmpty());
    }
};

CLGAUGE_TEST(ProgramCodeTest)
#include "programcodetest.moc"
