#include "core/runner/conformance/programs/programtext.h"
#include "core/runner/conformance/programs/reduction.h"
#include "core/runner/conformance/programs/vectorprograms.h"
#include "tests/support/testmain.h"

#include <QCryptographicHash>

namespace clgauge::conformance {

class GeneratedProgramTest : public QObject
{
    Q_OBJECT

private slots:
    void theLongOnesAreLong()
    {
        int count = 0;
        for (const auto& [name, program] : vectorPrograms()) {
            if (!program.isLong)
                continue;
            ++count;
            const QString text = inOpenClC(program);
            QVERIFY2(text.count(u'\n') >= 1000, qPrintable(name));
            QVERIFY(text.contains("barrier(") && text.contains("for (") && program.variables().size() >= 24);
        }
        QCOMPARE(count, 3);
    }

    // Any other program is another method, and needs a new revision of correctness.compiler.
    void theProgramsStayTheSame()
    {
        QCryptographicHash hash(QCryptographicHash::Md5);
        hash.addData(inOpenClC(shortProgram(Type::UInt, 1, 33)).toUtf8());
        for (const VectorProgram& each : vectorPrograms())
            hash.addData(inOpenClC(each.program).toUtf8());
        QCOMPARE(hash.result().toHex(), "497f39b0b6cb37b0dd3e4cc7f22fed4d");
    }

    void reductionKeepsOnlyWhatFails()
    {
        for (const auto& [name, program] : vectorPrograms()) {
            const auto fails = [](const RandomProgram& each) { return inOpenClC(each).contains("<< 1) |"); };
            if (!fails(program))
                continue;
            int attempts = 0;
            const RandomProgram least = reduced(program, [&](const RandomProgram& smaller) {
                ++attempts;
                return fails(smaller) ? Smaller::StillFails : Smaller::Works;
            });
            QVERIFY2(fails(least) && least.body.size() == 1 && least.body[0].body.empty(),
                     qPrintable(inOpenClC(least)));
            QVERIFY2(attempts < 60, qPrintable(name));
        }
    }

    void reductionEndsWhenTimeIsUp()
    {
        int attempts = 0;
        const RandomProgram& whole = vectorPrograms().last().program;
        const RandomProgram left =
            reduced(whole, [&](const RandomProgram&) { return ++attempts, Smaller::NoTimeLeft; });
        QCOMPARE(attempts, 1);
        QCOMPARE(inOpenClC(left), inOpenClC(whole));
    }
};

CLGAUGE_TEST(GeneratedProgramTest)

} // namespace clgauge::conformance

#include "generatedprogramtest.moc"
