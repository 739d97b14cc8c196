import FoundationEssentials
import PosternContract
import PosternModel
import PosternStore
import PosternSync
import Testing

struct PulledAlarmTests {
    @Test(arguments: [(300, false, false), (7200, true, true), (90_000, false, true), (9_000_000, false, true)])
    func `an alarm that arrives is silent if it is old or was dismissed`(age: Int, isDismissed: Bool, isSilent: Bool)
        async throws
    {
        let fixture = try await Fixture<TodoContent>()
        let moment = fixture.now - Double(age)
        var todo = TodoContent.sample("Call")
        todo.due = .moment(moment + 300)
        todo.reminders = [.due(offset: -300), .at(moment - 60)]
        todo.acknowledged = isDismissed ? moment + 60 : nil
        fixture.server.change { [todo] in $0.put(RemoteItem(id: "call", content: todo)) }
        try await fixture.device.sync()
        let due = try fixture.device.store.read {
            try $0.alarms.due(at: fixture.now, in: [fixture.device.account], zone: .utc)
        }
        #expect(try fixture.titles() == ["Call"])
        #expect(due.allSatisfy { $0.areSilent } == isSilent)
    }
}
