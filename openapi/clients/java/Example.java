import java.util.ArrayList;
import java.util.List;
import tarot.client.ApiClient;
import tarot.client.ApiException;
import tarot.client.api.*;
import tarot.client.model.*;

/** Play a hand at five from the options alone, audit it, and read an error. */
public class Example {
    public static void main(String[] args) throws Exception {
        ApiClient client = new ApiClient();
        client.updateBaseUri(args[0]);
        GamesApi games = new GamesApi(client);

        // The service keeps nothing: each answer holds the record to send with the next action.
        Game game = games.newGame(new NewGameRequest().players(5).seed("example"), Language.EN);
        GameRecord record = game.getRecord();
        State state = game.getState();
        while (state.getToAct() != null) {
            Action action = choose(state.getOptions()).seat(state.getToAct());
            ActionResult result = games.act(new ActionRequest().record(record).action(action), Language.EN);
            if (!result.getValid()) throw new IllegalStateException(result.getFaults().get(0).getMessage());
            record = result.getRecord();
            state = result.getState();
        }
        System.out.printf(
            "played: %s by seat %d, %d tricks%n", state.getContract(), state.getTaker(), state.getTricks().size());

        AuditResult audit = new DisputesApi(client).auditGame(new AuditRequest().record(record), Language.EN);
        System.out.printf("audit: %s, scores %s%n", audit.getVerdict(), audit.getScore().getScores());

        // An illegal move is an answer with faults. A request that cannot be true is an error.
        try {
            new PlayApi(client).listLegalMoves(new MovesRequest().hand(List.of(Card.SK, Card.SK)), Language.EN);
        } catch (ApiException error) {
            Problem problem = client.getObjectMapper().readValue(error.getResponseBody(), Problem.class);
            System.out.printf(
                "error: %d %s at %s%n", problem.getStatus(), problem.getCode(), problem.getErrors().get(0).getPointer());
        }
    }

    /** A player who takes a garde if he can, and otherwise the first thing on offer. */
    static Action choose(Options options) {
        if (!options.getBids().isEmpty()) {
            return new Action().bid(options.getBids().contains(Bid.GARDE) ? Bid.GARDE : Bid.PASS);
        }
        if (!options.getCalls().isEmpty()) return new Action().call(options.getCalls().get(0));
        if (options.getDiscard() != null) {
            List<Card> cards = new ArrayList<>(options.getDiscard().getRequired());
            cards.addAll(options.getDiscard().getChooseFrom());
            return new Action().discard(cards.subList(0, options.getDiscard().getCount()));
        }
        if (options.getSlam()) return new Action().slam(false);
        if (!options.getHandfuls().isEmpty()) return new Action().handful(options.getHandfuls().get(0).getCards());
        return new Action().card(options.getCards().get(0));
    }
}
