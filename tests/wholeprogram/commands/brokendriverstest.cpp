#include "core/platform/filecontent.h"
#include "tests/faults/faults.h"
#include "tests/support/invocation.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/commands/savedruns.h"

#include <QJsonObject>

using namespace clgauge;
using namespace clgauge::test;

// Drivers that yield no device, through the real programs.
class BrokenDriversTest : public QObject
{
    Q_OBJECT

private slots:
    void everyDriverGetsARowWithItsCause()
    {
        CLGAUGE_NEED_POCL();
        Vendors vendors;
        const QString pocl = vendors.addPocl();
        writeFile(vendors.path() + "/pocl.icd", pocl.toUtf8() + " \r\n");
        writeFile(vendors.path() + "/empty.icd", {});
        vendors.add("gone", "libgone.so.1");
        vendors.addWithMissingDependency("needy");
        vendors.addStub("aborts", Stub::AbortOnLoad);
        vendors.addStub("blocks", Stub::BlockOnLoad);
        vendors.addStub("bare", Stub::NoDevice);
        vendors.addStub("declines", Stub::NoPlatform);

        Invocation clgauge({"devices", "--format", "json", "--timeout", "8"}, vendors.environment());
        QCOMPARE(clgauge.exitStatus(), 0);
        QMap<QString, QString> rows;
        for (const auto& value : clgauge.jsonOutput()) {
            const QJsonObject row = value.toObject();
            rows.insert(row["index"].isDouble() ? "working" : row["driver"].toString(),
                        row["status"].toString() + ": " + row["note"].toString());
        }
        const QMap<QString, QString> expected{
            {"working", "ok: .*other programs will skip"},
            {"empty.icd", "error: .*is empty"},
            {"gone.icd", "error: .*libgone.so.1 is missing.*Reinstall.*/gone.icd"},
            {"needy.icd", QStringLiteral("error: .*needs %1, which is missing").arg(Vendors::missingDependency)},
            {"aborts.icd", QStringLiteral("crashed: .*SIGABRT.*%1").arg(lastWords)},
            {"blocks.icd", "timed-out: .*did not answer"},
            {"bare.icd", "no-device: .*has no device"},
            {"declines.icd", "error: .*offers no OpenCL platform"},
        };
        for (const auto& [driver, pattern] : expected.asKeyValueRange())
            QVERIFY2(rows[driver].contains(QRegularExpression(u'^' + pattern)),
                     qPrintable(driver + ": " + rows[driver]));
        for (const char* stub : {"aborts", "blocks", "bare", "declines"})
            QVERIFY(vendors.stubWasLoaded(stub));
    }

    void aDriverWithoutItsHardwareIsNoNews()
    {
        CLGAUGE_NEED_POCL();
        Vendors vendors;
        vendors.addStub("mesa", Stub::NoDevice);
        vendors.addStub("libigdrcl", Stub::NoPlatform);
        Invocation alone({"doctor"}, vendors.environment());
        QCOMPARE(alone.exitStatus(), 2);
        QVERIFY2(alone.output().contains("Problem: OpenCL") && !alone.output().contains("No problem"),
                 qPrintable(alone.output()));

        vendors.addPocl();
        const QString text = Invocation({"devices"}, vendors.environment()).output();
        QVERIFY2(!text.contains("mesa.icd") && !text.contains("libigdrcl"), qPrintable(text));
        const QString csv = Invocation({"devices", "--format", "csv"}, vendors.environment()).output();
        QVERIFY(csv.contains(",mesa.icd,") && csv.contains(",no-device,") && csv.contains(",libigdrcl.icd,"));
        QVERIFY(!Invocation({"doctor"}, vendors.environment()).output().contains("Problem: libigdrcl"));
        // Unless the user asks for it.
        QVERIFY(Invocation({"devices", "--driver", vendors.path() + "/mesa.so"}, vendors.environment())
                    .output()
                    .contains("mesa.so"));
    }

    void clashingDriversBothWorkAndDoctorNamesThePair()
    {
        CLGAUGE_NEED_POCL();
        Vendors vendors;
        vendors.addStub("first", Stub::Clash);
        vendors.addPocl();
        vendors.addStub("second", Stub::Clash);
        QCOMPARE(Invocation({"devices", "--format", "csv"}, vendors.environment()).output().count(",ok,"), 3);
        Invocation doctor({"doctor"}, vendors.environment());
        QCOMPARE(doctor.exitStatus(), 1);
        QCOMPARE(doctor.output().count("work alone, but crash"), 1);
        QVERIFY2(doctor.output().contains("first.icd and second.icd work alone"), qPrintable(doctor.output()));
    }

    void noDriverAtAllSaysWhatToInstall()
    {
        const Vendors none;
        for (const char* command : {"devices", "run", "doctor"}) {
            Invocation clgauge({command}, none.environment());
            QCOMPARE(clgauge.exitStatus(), 2);
            QVERIFY2((clgauge.output() + clgauge.errors()).contains("PoCL"), command);
        }
    }

    void aMistypedVariableIsNamed()
    {
        QProcessEnvironment environment = Vendors().environment();
        environment.insert("OCL_ICD_VENDORS", "/no/such/folder");
        QVERIFY(Invocation({"doctor"}, environment).output().contains("Correct that variable"));
    }

    void addedDriverThatFailsStopsTheRunBeforeItBegins()
    {
        CLGAUGE_NEED_POCL();
        Vendors vendors;
        vendors.addPocl();
        Vendors elsewhere;
        const QString library = elsewhere.path() + "/libneedy.so";
        QVERIFY(QFile::copy(elsewhere.addWithMissingDependency("needy"), library));
        Invocation clgauge({"run", "--driver", library}, vendors.environment());
        QCOMPARE(clgauge.exitStatus(), 2);
        QVERIFY(clgauge.errors().contains(Vendors::missingDependency));
        QVERIFY(savedRuns().isEmpty());
    }
};

CLGAUGE_TEST(BrokenDriversTest)
#include "brokendriverstest.moc"
