#include "ui/import/likeforlikedialog.h"

#include "core/model/error.h"
#include "core/model/text.h"
#include "ui/widgets/logview.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace clgauge {

bool LikeForLikeDialog::isPossible(const RunHeader& baseline)
{
    return baseline.tool.name == u"clpeak" && isClpeakInstalled();
}

LikeForLikeDialog::LikeForLikeDialog(Library& library, const Run& baseline, const Device& device, QWidget* parent)
    : QDialog(parent)
    , m_library(library)
    , m_hold(library.store().hold({"clpeak"}))
    , m_state(new TextLabel)
    , m_progress(new QProgressBar)
    , m_output(new LogView(tr("clpeak's output")))
    , m_button(new QPushButton(tr("&Stop")))
{
    setWindowTitle(tr("Measuring with clpeak"));
    m_state->setText(tr("clpeak is measuring %1. This can take some minutes; Stop keeps what it has measured.")
                         .arg(oneLine(device.title())));
    // Not a bar that moves by itself, which would keep the GPU drawing.
    m_progress->setRange(0, static_cast<int>(baseline.results.size()) + 1);
    m_progress->setValue(0);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_progress, 1);
    bottom->addWidget(m_button, 0, Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_state);
    layout->addWidget(m_output, 1);
    layout->addLayout(bottom);
    resize(620, 460);

    connect(m_button, &QPushButton::clicked, this, &LikeForLikeDialog::reject);
    m_worker.start([this, device, testIds = baseline.testIds()] {
        const auto inWindow = [this](auto slot, const auto& value) {
            QMetaObject::invokeMethod(this, [=, this] { (this->*slot)(value); });
        };
        try {
            const auto show = [&](const QString& text) { inWindow(&LikeForLikeDialog::showOutput, text); };
            inWindow(&LikeForLikeDialog::keep, measureWithClpeak(device, testIds, m_stop.get_token(), show));
        } catch (const Error& error) {
            inWindow(&LikeForLikeDialog::showFailure, error.message());
        }
    });
}

LikeForLikeDialog::~LikeForLikeDialog()
{
    m_stop.request_stop();
}

void LikeForLikeDialog::showOutput(const QString& text)
{
    m_output->moveCursor(QTextCursor::End);
    m_output->insertPlainText(text);
    m_output->ensureCursorVisible();
    static const QRegularExpression figure(R"(: -?\d+\.\d\d( us)?\n)");
    m_progress->setValue(std::min<int>(m_output->toPlainText().count(figure), m_progress->maximum() - 1));
}

void LikeForLikeDialog::reject()
{
    if (m_isRunning)
        m_stop.request_stop();
    else
        QDialog::reject();
}

void LikeForLikeDialog::keep(const Run& run)
{
    m_isRunning = false;
    m_hold.reset();
    try {
        m_library.add(run);
    } catch (const Error& error) {
        showFailure(error.message());
        return;
    }
    accept();
    emit imported(run.id);
}

void LikeForLikeDialog::showFailure(const QString& reason)
{
    m_isRunning = false;
    m_hold.reset();
    m_state->setText(reason);
    m_progress->hide();
    m_button->setText(tr("Close"));
}

} // namespace clgauge
