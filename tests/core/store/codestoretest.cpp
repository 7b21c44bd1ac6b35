#include "core/analysis/textdifference.h"
#include "core/model/error.h"
#include "core/platform/filecontent.h"
#include "core/store/codeversions.h"
#include "tests/support/madeup.h"
#include "tests/support/testmain.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace clgauge;

class CodeStoreTest : public QObject
{
    Q_OBJECT

    // 40,000 bytes that do not compress.
    static PackedCode noise(quint32 seed)
    {
        std::vector<quint32> words(10'000);
        QRandomGenerator(seed).fillRange(words.data(), std::ssize(words));
        return PackedCode::of(QByteArray(reinterpret_cast<const char*>(words.data()), 4 * std::ssize(words)));
    }

    static CodeRecord kept(CodeStore& store, const PackedCode& code, const QString& name = "k.ptx")
    {
        return store.keep({.files = {{name, CodeFile::Kind::Text, code.id}}}, {code});
    }

    static void age(const CodeStore& store)
    {
        for (const QFileInfo& info : QDir(store.folder()).entryInfoList(QDir::Files)) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            file.setFileTime(QDateTime::currentDateTimeUtc().addDays(-1), QFile::FileModificationTime);
        }
    }

    static QStringList patched(const QStringList& before, const QString& difference)
    {
        QStringList after;
        qsizetype next = 0;
        for (const QString& line : difference.split(u'\n', Qt::SkipEmptyParts)) {
            if (line.startsWith(u"@@")) {
                const QStringList range = line.section(u' ', 1, 1).mid(1).split(u',');
                while (next < range[0].toInt() - (range.value(1) == u"0" ? 0 : 1))
                    after << before[next++];
                continue;
            }
            if (!line.startsWith(u'+') && before.value(next++) != line.mid(1))
                return {"The difference does not fit."};
            if (!line.startsWith(u'-'))
                after << line.mid(1);
        }
        return after + before.mid(next);
    }

private slots:
    void keepsEachContentOnceAndMendsADamagedOne()
    {
        const QTemporaryDir folder;
        CodeStore store{RunStore(folder.path())};
        const QByteArray text = QByteArray("fma.rn.f32 %f1, %f2, %f3;\n").repeated(4000);
        const PackedCode code = PackedCode::of(text);
        kept(store, code);
        kept(store, code, "other.ptx");
        const QFileInfoList files = QDir(store.folder()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 1);
        QVERIFY(files[0].size() < text.size() / 20);
        QCOMPARE(store.find(code.id), text);

        for (const QByteArray& damaged : {code.bytes.chopped(9), "\x7f\xff\xff\xff" + code.bytes, qCompress("other")}) {
            writeFile(files[0].filePath(), damaged);
            QVERIFY(!store.find(code.id));
            QVERIFY(kept(store, {code.id, damaged}).files.isEmpty());
            kept(store, code);
            QCOMPARE(store.find(code.id), text);
        }
        QVERIFY(!store.find({"../code/" + code.id.text}));
    }

    void whenFullDeletesOnlyWhatNoRunNames()
    {
        const QTemporaryDir folder;
        const RunStore runs(folder.path());
        CodeStore first(runs, 100'000);
        Run run = test::madeUpRun("1", {test::okResult("fp32.x1", {1})});
        run.results[0].code = kept(first, noise(1));
        runs.add(run);
        kept(first, noise(2));
        age(first);

        CodeStore later(runs, 100'000);
        QVERIFY(kept(later, noise(3)).note.isEmpty());
        QVERIFY(later.find(noise(1).id) && !later.find(noise(2).id));

        // The third is not named yet, but may be about to be.
        CodeStore last(runs, 100'000);
        const CodeRecord refused = kept(last, noise(4));
        QVERIFY(refused.files.isEmpty());
        QVERIFY2(refused.note.english.contains("full"), qPrintable(refused.note.english));
        QVERIFY(last.find(noise(1).id) && last.find(noise(3).id));
    }

    void saysSoIfItCannotWrite()
    {
        const QTemporaryDir folder;
        CodeStore store{RunStore(folder.path())};
        writeFile(store.folder(), "in the way");
        QVERIFY(kept(store, noise(1)).note.english.contains(store.folder()));
    }

    void savesEveryRunsCode()
    {
        const QTemporaryDir folder;
        CodeStore store{RunStore(folder.path())};
        const QList<CodeRecord> records{kept(store, noise(1)), kept(store, noise(2), "../k.ptx")};
        const QDir saved(saveGeneratedCode(records, store, folder.path(), "fp32.x1"));
        QCOMPARE(saved.entryList(QDir::Files), (QStringList{"1.k.ptx", "2..._k.ptx"}));
        QCOMPARE(noise(1).unpacked(), readFile(saved.filePath("1.k.ptx")));
        QVERIFY_THROWS_EXCEPTION(Error, saveGeneratedCode(records, CodeStore(), folder.path(), "fp32.x1"));
    }

    void differenceTurnsOneTextIntoTheOther()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 300; ++round) {
            QStringList before;
            for (int i = round % 100 == 0 ? 7000 : random.bounded(1, 60); i > 0; --i)
                before << "line " + QString::number(random.bounded(30));
            QStringList after = before;
            for (int edits = random.bounded(6); edits > 0; --edits) {
                const int at = random.bounded(static_cast<int>(after.size()));
                if (random.bounded(2) == 0 && after.size() > 1)
                    after.removeAt(at);
                else
                    after.insert(at + random.bounded(2), "new");
            }
            const QString difference = unifiedDifference(before.join(u'\n'), after.join(u'\n'));
            QCOMPARE(difference.isEmpty(), before == after);
            QVERIFY2(patched(before, difference) == after, qPrintable(difference.left(1500)));
        }
    }
};

CLGAUGE_TEST(CodeStoreTest)
#include "codestoretest.moc"
