// Play a hand at five from the options alone, audit it, and read an error.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"strings"

	tarot "example/generated"
)

func answer[T any](reply *T, _ *http.Response, err error) *T {
	if err != nil {
		log.Fatal(err)
	}
	return reply
}

// choose is a player who takes a garde if he can, and otherwise the first thing on offer.
func choose(seat int32, options tarot.Options) tarot.Action {
	action := tarot.Action{Seat: seat}
	switch discard := options.Discard.Get(); {
	case len(options.Bids) > 0:
		action.SetBid(tarot.BID_PASS)
		for _, bid := range options.Bids {
			if bid == tarot.BID_GARDE {
				action.SetBid(bid)
			}
		}
	case len(options.Calls) > 0:
		action.SetCall(options.Calls[0])
	case discard != nil:
		action.SetDiscard(append(discard.Required, discard.ChooseFrom...)[:discard.Count])
	case options.Slam:
		action.SetSlam(false)
	case len(options.Handfuls) > 0:
		action.SetHandful(options.Handfuls[0].Cards)
	default:
		action.SetCard(options.Cards[0])
	}
	return action
}

func main() {
	config := tarot.NewConfiguration()
	config.Servers = tarot.ServerConfigurations{{URL: os.Args[1]}}
	client, ctx := tarot.NewAPIClient(config), context.Background()

	// The service keeps nothing: each answer holds the record to send with the next action.
	deal := tarot.NewGameRequest{Players: 5}
	deal.SetSeed("example")
	game := answer(client.GamesAPI.NewGame(ctx).NewGameRequest(deal).Execute())
	record, state := game.Record, game.State
	for state.ToAct.Get() != nil {
		request := tarot.ActionRequest{Record: record, Action: choose(state.GetToAct(), state.Options)}
		result := answer(client.GamesAPI.Act(ctx).ActionRequest(request).Execute())
		if !result.Valid {
			log.Fatal(result.Faults[0].Message)
		}
		record, state = result.Record, result.State
	}
	fmt.Printf("played: %s by seat %d, %d tricks\n", state.GetContract(), state.GetTaker(), len(state.Tricks))

	audit := answer(client.DisputesAPI.AuditGame(ctx).AuditRequest(tarot.AuditRequest{Record: record}).Execute())
	scores := strings.ReplaceAll(fmt.Sprint(audit.GetScore().Scores), " ", ", ")
	fmt.Printf("audit: %s, scores %s\n", audit.Verdict, scores)

	// An illegal move is an answer with faults. A request that cannot be true is an error.
	twice := tarot.MovesRequest{Hand: []tarot.Card{tarot.CARD_SK, tarot.CARD_SK}}
	_, _, err := client.PlayAPI.ListLegalMoves(ctx).MovesRequest(twice).Execute()
	var refusal *tarot.GenericOpenAPIError
	if errors.As(err, &refusal) {
		problem := refusal.Model().(tarot.Problem)
		fmt.Printf("error: %d %s at %s\n", problem.Status, problem.Code, problem.Errors[0].Pointer)
	}
}
