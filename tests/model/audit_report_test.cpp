#include "model/audit/reports/reports.h"
#include "model/audit/reports/shards.h"
#include "tests/model/audit_fixture.h"

#include <QXmlStreamReader>

namespace sightline::model {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Reporting : public Auditing {
protected:
    Reporting() {
        addFixed(name, {0, 2, 11});
        addArea("room", {0, 1, -3}, {16, 4, 8}, name);
        addWall({5, 4, -3}, {2, 8, 0.4});
        run();
    }

    std::string jsonOf(const Observations& seen) const {
        const Report made = audit->report(seen, {});
        return reportJson(*audit, made, saveEvidence(*audit, made, "yard", scratch.folder / "report.json"));
    }

    std::filesystem::path shard(std::size_t number, std::size_t count) const {
        return scratch.write(std::to_string(number) + ".json",
                             shardJson(*audit, {number, count}, audit->run({number, count})));
    }

    const std::string name = "<b>\"é&\x01";
    Scratch scratch;
};

TEST_F(Reporting, ThreadsAndShardsGiveTheSameReport) {
    run({.threads = 1});
    const std::string alone = jsonOf(played.seen);
    EXPECT_THAT(alone, HasSubstr(R"("kind": "hidden")"));
    run({.threads = 5});
    EXPECT_EQ(jsonOf(played.seen), alone);
    EXPECT_EQ(jsonOf(mergeShards(*audit, {shard(3, 3), shard(1, 3), shard(2, 3)})), alone);
}

TEST_F(Reporting, ShardsThatDoNotMakeOneAuditAreRefused) {
    const std::filesystem::path first = shard(1, 2);
    EXPECT_THAT(refusal([&] { mergeShards(*audit, {first}); }), HasSubstr("one of 2 shards, and 1 were given"));
    EXPECT_THAT(refusal([&] { mergeShards(*audit, {first, first}); }), HasSubstr("given twice"));
    run({.seed = 2});
    EXPECT_THAT(refusal([&] { mergeShards(*audit, {first, shard(2, 2)}); }), HasSubstr("another audit"));
}

TEST_F(Reporting, ACancelledRunStopsAfterTheWalkInHand) {
    run({.threads = 1});
    EXPECT_LT(audit->run({}, [](double /*share*/) { return false; }).seconds(), 2);
}

TEST_F(Reporting, TheMapNeedsNoStyleSheet) {
    EXPECT_THAT(mapSvg(*audit, report), AllOf(Not(HasSubstr("var(")), Not(HasSubstr("class=")),
                                              Not(HasSubstr("style=")), HasSubstr(R"(fill="#f2635c")")));
}

TEST_F(Reporting, NamesStayText) {
    QXmlStreamReader xml(QByteArray::fromStdString(reportJunit(report, name)));
    QString failure;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"failure") {
            failure = xml.attributes().value("message").toString();
        }
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_THAT(failure.toStdString(), HasSubstr("<b>\"é&"));
    EXPECT_THAT(reportHtml(*audit, report, std::vector<Replay>(report.findings.size()), name),
                AllOf(HasSubstr("&lt;b&gt;&quot;é&amp;"), Not(HasSubstr("<b>\"")), Not(HasSubstr("http"))));
}

} // namespace
} // namespace sightline::model
