#include "ui/share/sharedialog.h"

#include "core/model/error.h"
#include "core/platform/filecontent.h"
#include "ui/share/picturepreview.h"
#include "ui/share/shareform.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/logview.h"
#include "ui/widgets/textlabel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDrag>
#include <QFileDialog>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QStandardPaths>

namespace clgauge {

ShareDialog::ShareDialog(ShareSubject subject, QWidget* parent)
    : QDialog(parent)
    , m_exporter(std::move(subject))
    , m_form(new ShareForm(m_exporter))
    , m_picture(new PicturePreview)
    , m_pictureFacts(new TextLabel(TextRole::Quiet))
    , m_text(new LogView(tr("Preview of the text")))
    , m_message(new TextLabel(TextRole::Quiet))
{
    setWindowTitle(tr("Share"));
    m_form->setFixedWidth(std::max(m_form->minimumSizeHint().width(), fontMetrics().horizontalAdvance(u'x') * 32));
    auto* top = new QHBoxLayout;
    top->setSpacing(12);
    top->addWidget(m_form);
    top->addWidget(makePreviews(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addWidget(m_message);
    layout->addLayout(makeButtons());
    resizeWithinScreen(*this, {m_form->width() + 766, 760});

    // Typing a title should not draw a picture for each letter.
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(150);
    connect(&m_refreshTimer, &QTimer::timeout, this, &ShareDialog::refresh);
    connect(m_form, &ShareForm::changed, this, [this] {
        m_form->settings().remember();
        m_refreshTimer.start();
    });
    connect(m_picture, &PicturePreview::dragRequested, this, &ShareDialog::dragPicture);
    refresh();
}

QWidget* ShareDialog::makePreviews()
{
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(m_picture->accessibleName());
    scroller->setBackgroundRole(QPalette::Mid);
    scroller->setWidgetResizable(true);
    // A bar that came and went would change the picture's height, and so the need for the bar.
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller->setWidget(m_picture);
    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins({});
    column->addWidget(scroller, 1);
    column->addWidget(m_pictureFacts);

    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(upper);
    splitter->addWidget(m_text);
    splitter->setSizes({700, 300});
    return splitter;
}

QLayout* ShareDialog::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, auto action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    add(tr("Save run &files…"), &ShareDialog::askWhereToSaveRuns)
        ->setToolTip(tr("A reader can drop these on their own clgauge, to compare with their card."));
    if (const auto* results = m_exporter.report(m_form->settings().language).as<Results>();
        results && results->runs.size() > 1) {
        add(tr("Save &all charts…"), &ShareDialog::askWhereToSaveCharts)
            ->setToolTip(tr("A picture for each test, and their figures as a CSV file."));
    }
    row->addStretch();
    add(tr("Copy &image"), &ShareDialog::copyImage);
    add(tr("Copy &text"), &ShareDialog::copyText);
    add(tr("&Save…"), &ShareDialog::askWhereToSave);
    add(tr("Close"), &QDialog::reject);
    return row;
}

void ShareDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copyImage();
    else
        QDialog::keyPressEvent(event);
}

const Destination& ShareDialog::destination() const
{
    return destinations()[m_form->settings().destination];
}

QByteArray ShareDialog::render(ExportFormat format)
{
    return m_exporter.render(m_form->settings(), format, m_encoder.png());
}

void ShareDialog::refresh()
{
    m_refreshTimer.stop();
    showMessage(tr("Your user name, host name and serial numbers are left out."));
    const ShareSettings settings = m_form->settings();
    try {
        m_picture->setImage(m_exporter.paint(settings));
    } catch (const Error& error) {
        m_picture->setImage({});
        m_pictureFacts->setText(error.message());
    }
    m_encoder.start(m_picture->image());
    showPictureFacts();
    m_encoder.whenReady([this] { showPictureFacts(); });
    try {
        // A web page's picture would be one line of many thousand letters.
        const QString text = m_exporter.render(settings, destination().format, {});
        m_text->setPlainText(text);
        if (const auto limit = letterLimit(destination().format); limit && text.size() > *limit)
            showMessage(tr("The text has %L1 characters, and such a site may take only %L2. Choose fewer rows.")
                            .arg(text.size())
                            .arg(*limit));
    } catch (const Error& error) {
        m_text->setPlainText(error.message());
    }
}

void ShareDialog::showPictureFacts()
{
    const QImage& image = m_picture->image();
    if (image.isNull())
        return;
    const QLocale locale;
    const qint64 bytes = m_encoder.png().size();
    QString facts = tr("PNG, %1 × %2 pixels, %3. Drag it out, or copy it.")
                        .arg(QString::number(image.width()), QString::number(image.height()),
                             m_encoder.isReady() ? locale.formattedDataSize(bytes, 0) : QStringLiteral("…"));
    if (const qint64 limit = destination().maxPictureBytes; limit > 0 && bytes > limit) {
        facts += u' '
                 + tr("Such forums often take no more than %1: choose fewer rows or a smaller width.")
                       .arg(locale.formattedDataSize(limit, 0));
    }
    m_pictureFacts->setText(facts);
}

void ShareDialog::whenReady(const std::function<void()>& action)
{
    if (m_refreshTimer.isActive())
        refresh();
    if (!m_encoder.isReady())
        showMessage(tr("One moment…"));
    m_encoder.whenReady([this, action] { reportingErrors(this, action); });
}

void ShareDialog::showMessage(const QString& message)
{
    m_message->setText(message);
}

void ShareDialog::copyImage()
{
    whenReady([this] {
        QApplication::clipboard()->setMimeData(
            pictureMimeData(m_picture->image(), render(PictureFormat::Png)).release());
        showMessage(tr("The picture is on the clipboard."));
    });
}

void ShareDialog::copyText()
{
    const auto copy = [this] {
        QApplication::clipboard()->setText(render(destination().format));
        showMessage(tr("The text is on the clipboard."));
    };
    if (destination().format == TextFormat::Html)
        whenReady(copy);
    else
        reportingErrors(this, copy);
}

void ShareDialog::dragPicture()
{
    // The next move of the mouse asks again.
    if (!m_encoder.isReady())
        return;
    reportingErrors(this, [this] {
        // A browser takes only a file, and may read it long after the drop.
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/dragged");
        folder.mkpath(".");
        const QString path = folder.filePath(m_exporter.fileName(m_form->settings().language) + ".png");
        const QByteArray png = render(PictureFormat::Png);
        writeFile(path, png);

        std::unique_ptr<QMimeData> content = pictureMimeData(m_picture->image(), png);
        content->setUrls({QUrl::fromLocalFile(path)});
        auto* drag = new QDrag(this);
        drag->setMimeData(content.release());
        drag->setPixmap(
            QPixmap::fromImage(m_picture->image()).scaled(200, 200, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        drag->exec(Qt::CopyAction);
    });
}

QFileDialog* ShareDialog::makeFileDialog(const QString& title)
{
    auto* dialog = new QFileDialog(this, title, QSettings().value("share/folder", QDir::homePath()).toString());
    connect(dialog, &QDialog::accepted, this,
            [dialog] { QSettings().setValue("share/folder", dialog->directory().path()); });
    return dialog;
}

void ShareDialog::askWhereToSave()
{
    const TextFormat format = destination().format;
    const QStringList suffixes{"png", "svg", "pdf", fileSuffix(format)};
    const QStringList filters{tr("PNG picture (*.png)"), tr("SVG picture (*.svg)"), tr("PDF picture (*.pdf)"),
                              tr("Text for this destination (*.%1)").arg(suffixes.last())};
    const qsizetype first = isForPrograms(format) || format == TextFormat::Html ? filters.size() - 1 : 0;

    QFileDialog* dialog = makeFileDialog(tr("Save"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectNameFilter(filters[first]);
    dialog->setDefaultSuffix(suffixes[first]);
    dialog->selectFile(m_exporter.fileName(m_form->settings().language) + u'.' + suffixes[first]);
    connect(dialog, &QFileDialog::filterSelected, this,
            [=](const QString& filter) { dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog, format](const QString& path) {
        const auto picture = enumFromId<PictureFormat>(dialog->defaultSuffix());
        const ExportFormat ofFilter = picture ? ExportFormat(*picture) : format;
        whenReady([this, path, ofFilter] {
            writeFile(path, render(formatOfFile(path, m_form->settings(), ofFilter)));
            showMessage(tr("Saved %1.").arg(QFileInfo(path).fileName()));
        });
    });
    openOnce(dialog);
}

void ShareDialog::askWhereToSaveRuns()
{
    saveIntoFolder(tr("Save run files"), [this](const QString& folder) {
        const auto count = static_cast<int>(saveRunFiles(m_exporter.runs(), folder).size());
        return tr("Saved %n run file(s) in %1.", nullptr, count).arg(folder);
    });
}

// They get a folder of their own, so that no other data.csv is replaced.
void ShareDialog::askWhereToSaveCharts()
{
    saveIntoFolder(tr("Save all charts"), [this](const QString& folder) {
        const QString own = QDir(folder).filePath(m_exporter.fileName(m_form->settings().language));
        const auto count = static_cast<int>(m_exporter.saveCharts(m_form->settings(), own));
        return tr("Saved %n chart(s) and their figures in %1.", nullptr, count).arg(own);
    });
}

void ShareDialog::saveIntoFolder(const QString& title, const std::function<QString(const QString&)>& save)
{
    QFileDialog* dialog = makeFileDialog(title);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, save](const QString& folder) { reportingErrors(this, [&] { showMessage(save(folder)); }); });
    openOnce(dialog);
}

} // namespace clgauge
