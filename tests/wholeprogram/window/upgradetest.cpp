#include "core/language/language.h"
#include "core/platform/filecontent.h"
#include "core/store/codestore.h"
#include "core/store/drivernames.h"
#include "tests/faults/faults.h"
#include "tests/support/testmain.h"
#include "tests/wholeprogram/window/user.h"
#include "ui/share/destination.h"
#include "ui/widgets/appearance.h"
#include "ui/workspace/preferences.h"

#include <QDirIterator>
#include <QSettings>

using namespace clgauge;
using namespace clgauge::test;

// tests/compatibility/release1 and release2 hold settings and saved runs that 1.0.0 and 2.0.0 wrote. Never change them.
class UpgradeTest : public QObject
{
    Q_OBJECT

    Vendors m_none;
    const RunId m_gpu{"20261225-132204-c0c212fd"};
    const RunId m_labelled{"20261226-114813-1e46eaa0"};
    const RunId m_ofAddedDriver{"20261226-114820-c3eab05c"};
    const RunId m_died{"20261226-114821-bb579347"};
    const RunId m_movedToCpu{"import-5a1986cbaf4178545fff0fa4"};
    const RunId m_movedToGpu{"import-888455ab9532e67bdc4cd115"};

    static void copyFile(const QString& from, const QString& to)
    {
        QDir().mkpath(QFileInfo(to).path());
        writeFile(to, readFile(from));
    }

private slots:
    void init()
    {
        startAfresh(m_none.environment());
        const QDir stored(CLGAUGE_SOURCE_DIR "/tests/compatibility");
        copyFile(stored.filePath("release1/clgauge.conf"), QSettings().fileName());
        copyFile(stored.filePath("format1-gpu.json"), RunStore().pathOf(m_gpu));
        for (const QFileInfo& run : QDir(stored.filePath("release1/runs")).entryInfoList(QDir::Files))
            copyFile(run.filePath(), RunStore().pathOf({run.baseName()}));
    }

    void theStoreOfTheSecondReleaseOpensWhole()
    {
        startAfresh(m_none.environment());
        const QDir stored(CLGAUGE_SOURCE_DIR "/tests/compatibility/release2/runs");
        copyFile(stored.filePath("../clgauge.conf"), QSettings().fileName());
        for (QDirIterator files(stored.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            copyFile(file, RunStore().folder() + u'/' + stored.relativeFilePath(file));
        }
        User user;
        const Library& library = user.library();
        QVERIFY(library.damagedFiles().isEmpty() && !user.sees("died during"));
        QCOMPARE(user.pages.currentIndex(), Pages::ResultTab);
        QCOMPARE(preferences::preset(), Preset::Thorough);
        QVERIFY(User::titlesIn(user.sidebar).join(u' ').contains("Soft pipe"));
        QCOMPARE(library.load({"20261231-115041-0233a98a"}).label, "before the upgrade");
        QCOMPARE(library.load({"20261231-115050-d7f1fb0a"}).driver.api, Api::Vulkan);
        QCOMPARE(library.load({"20261231-115107-398b1343"}).readingCount(), 12);
        QSet<QString> code;
        for (const RunSummary& run : library.runs()) {
            for (const TestResult& result : library.load(run.id).results) {
                for (const CodeFile& file : result.code.value_or(CodeRecord{}).files)
                    code << CodeStore().find(file.id).value_or(QByteArray());
            }
        }
        QVERIFY(code.size() == 7 && !code.contains(QString()));
    }

    void theWindowOpensAsItWasLeft()
    {
        User user;
        QCOMPARE(user.pages.currentIndex(), Pages::HistoryTab);
        QCOMPARE(user.sidebar.selection().cardKeys, QList{user.library().cardKeyOf(user.library().load(m_gpu))});
        const QStringList ticked = user.tests.tests().tickedIds();
        QVERIFY(ticked.contains("matrix.fp16") && ticked.contains("fp64.x1") && !ticked.contains("fp64.x2"));
        QVERIFY(!user.sees("died during"));
    }

    void aNoticeThatWasNotDismissedIsShown()
    {
        QSettings().remove("dismissed");
        QVERIFY(User().sees("died during"));
    }

    void choicesHold()
    {
        QCOMPARE(chosenLanguage(), Language::German);
        QCOMPARE(chosenAppearance(), Appearance::Dark);
        QCOMPARE(preferences::preset(), Preset::Thorough);
        QCOMPARE(preferences::expandedTests(), QStringList({"int", "int.i32"}));

        const ShareSettings share = ShareSettings::remembered();
        QCOMPARE(destinations()[share.destination].format, TextFormat::XenForo);
        QCOMPARE(share.language, Language::Russian);
        QCOMPARE(share.picture.width, 1600);
        QVERIFY(share.picture.dark);
        QCOMPARE(share.picture.rows.kind, RowChoice::All);
        QCOMPARE(share.picture.layout, PictureLayout::Full);
    }

    void driversKeepTheirNamesAndVariables()
    {
        const RunStore store;
        const Driver added = store.load(store.pathOf(m_ofAddedDriver)).driver;
        const AddedDriver remembered = preferences::addedDrivers().value(0);
        QCOMPARE(remembered.path, "/etc/OpenCL/vendors/pocl.icd");
        QCOMPARE(remembered.name, "one thread");
        QCOMPARE(remembered.environment, Environment({{"POCL_MAX_PTHREAD_COUNT", "1"}}));
        QVERIFY(added.added && added.name == remembered.name && added.environment == remembered.environment);
        QCOMPARE(givenNameOf(store.load(store.pathOf(m_labelled)).driver), "Debian's");
    }

    void runsKeepTheirLabelsStatesAndCards()
    {
        User user;
        const Library& library = user.library();
        QVERIFY(library.damagedFiles().isEmpty());
        QCOMPARE(library.load(m_labelled).label, "before the upgrade");
        const Run died = library.load(m_died);
        QCOMPARE(died.state, RunState::Died);
        QCOMPARE(died.runningTest, "latency.map");
        QVERIFY(died.readingCount() >= 4);

        const auto runsBeside = [&](const RunId& id) {
            return library.cards().find(library.cardKeyOf(library.load(id)))->runIds;
        };
        QCOMPARE(runsBeside(m_gpu), RunIds({m_gpu, m_movedToGpu}));
        // Dismissed notices are remembered by this much of a card's key.
        QVERIFY(
            library.cardKeyOf(library.load(m_gpu)).text.startsWith(library.load(m_movedToGpu).chosenCard.text + u'|'));
        QCOMPARE(runsBeside(m_died), RunIds({m_died, m_ofAddedDriver, m_labelled, m_movedToCpu}));
    }
};

CLGAUGE_TEST(UpgradeTest)
#include "upgradetest.moc"
